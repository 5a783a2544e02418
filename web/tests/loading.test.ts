import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ALL_SIX, BUILT, DESKTOP, type Site, type Visitor, withSite } from "./visitor.ts";

const version = readdirSync(BUILT).find((name) => name.startsWith("v-"))!;
const isInstalled = (visitor: Visitor): Promise<void> =>
  visitor.until(() => visitor.page.evaluate(() => navigator.serviceWorker.controller !== null));

test("at most 3.5 MB are fetched before the first throw", () =>
  withSite(DESKTOP, async (site) => {
    const [visitor, sizes] = [await site.tab(), new Map<string, number>()];
    visitor.page.on("request", (request) => {
      const path = join(BUILT, request.url().slice(visitor.url.length).replace(/^(#.*)?$/, "index.html"));
      sizes.set(path, (statSync(`${path}.br`, { throwIfNoEntry: false }) ?? statSync(path)).size);
    });
    await visitor.open(`#${ALL_SIX}`);
    const bytes = sizes.values().reduce((sum, size) => sum + size);
    assert(bytes > 1e6 && bytes <= 3.5e6, `${bytes} bytes`);
  }));

test("after one visit it plays offline, and a new version arrives whole", async (context) => {
  const folder = join(mkdtempSync(join(tmpdir(), "curling-")), "web");
  context.after(() => rmSync(join(folder, ".."), { recursive: true }));
  cpSync(BUILT, folder, { recursive: true });
  const visit = async (site: Site): Promise<void> => {
    const visitor = await (await site.tab()).open();
    await isInstalled(visitor);
    renameSync(join(folder, version), join(folder, "v-next"));
    for (const path of ["index.html", "worker.js"].map((name) => join(folder, name))) {
      writeFileSync(path, readFileSync(path, "utf8").replaceAll(version, "v-next"));
    }
    const versionsLoaded = (): Promise<string[]> =>
      visitor.page.evaluate(() => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => /v-\w+/.exec(name) ?? []))]);
    await visitor.reload();
    assert.deepEqual(await versionsLoaded(), [version]);
    await visitor.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await visitor.until(() => visitor.page.evaluate(async () => {
      const { installing, waiting } = await navigator.serviceWorker.ready;
      return !installing && !waiting && (await caches.keys()).length === 2;
    }));
    site.goOffline();
    await (await visitor.reload()).keys("Enter d");
    await visitor.prints(/^won in 1 throw$/);
    assert.deepEqual(await versionsLoaded(), ["v-next"]);
  };
  await withSite(DESKTOP, visit, folder);
});

test("what keeps it from starting is said in plain words", () =>
  withSite(DESKTOP, async (site) => {
    const [old, cutOff] = [await site.tab(), await site.tab()];
    await old.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await old.page.goto(old.url);
    assert.match(await old.page.getByRole("alert").innerText(), /needs WebGL2/);
    await cutOff.page.route(/\.wasm$/, (route) => route.abort());
    await cutOff.page.goto(cutOff.url);
    assert.match(await cutOff.page.getByRole("alert").innerText(), /could not be downloaded/);
  }));
