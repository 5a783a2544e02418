import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BUILT, DESKTOP, PHONE, type Visitor, withSite } from "./visitor.ts";

const RARE = 'Curling(name: "深圳 婷 練習 한글 Ωж", rows: ["S.G"])';

const languageOf = (visitor: Visitor): Promise<string> => visitor.page.evaluate(() => document.documentElement.lang);

/** The catalogues and fonts that have been fetched on demand. */
const fetchedBy = (visitor: Visitor): Promise<string[]> =>
  visitor.page.evaluate(() => performance.getEntriesByType("resource").flatMap(({ name }) => /(?:words|fonts)\/.*/.exec(name) ?? []));

test("the English page fetches no other language, and a name only the slices that it needs", () =>
  withSite(PHONE, async (site) => {
    const visitor = await (await site.tab()).open();
    await visitor.untilStill();
    assert.deepEqual(await fetchedBy(visitor), []);

    await visitor.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, RARE);
    await visitor.sees("深圳 婷 練習 한글");
    const slices = ["5700", "5a40", "6dc0", "7dc0", "7fc0", "ae00", "d540"].map((first) => `fonts/noto-sc-${first}.otf`);
    const wanted = ["fonts/Inter-Bold.otf", "fonts/Inter-Medium.otf", ...slices];
    await visitor.until(async () => (await fetchedBy(visitor)).length >= wanted.length);
    assert.deepEqual((await fetchedBy(visitor)).toSorted(), wanted);
    for (const bytes of slices.map((path) => statSync(join(BUILT, path)).size)) assert(bytes > 4000 && bytes < 40_000, `${bytes} bytes`);
  }));

test("?lang= chooses the language, which then works offline, until another is chosen", () =>
  withSite(DESKTOP, async (site) => {
    const visitor = await (await site.tab()).open("?lang=ja");
    await visitor.button("設定").waitFor({ state: "attached" });
    assert.equal(await languageOf(visitor), "ja");
    assert.deepEqual(new Set(await fetchedBy(visitor)), new Set(["words/ja.ftl", "words/ja.otf"]));

    await visitor.choose("設定 > 言語");
    await visitor.page.getByRole("radio", { name: "Deutsch" }).dispatchEvent("click");
    await visitor.sees("Sprache");
    await visitor.untilStill();
    assert.deepEqual([await languageOf(visitor), visitor.page.url()], ["de", visitor.url]);

    await visitor.until(() => visitor.page.evaluate(async () => {
      const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return kept.flat().filter(({ url }) => url.includes("/words/")).length === 3;
    }));
    site.goOffline();
    await (await visitor.reload()).button("Einstellungen").waitFor({ state: "attached" });
    await (await visitor.open("?lang=ja")).button("設定").waitFor({ state: "attached" });
  }));

test("the browser's language is followed, also when the game cannot start", () =>
  withSite({ ...DESKTOP, locale: "es-MX" }, async (site) => {
    const [visitor, cutOff] = [await (await site.tab()).open("?lang=unknown"), await site.tab()];
    await visitor.button("Ajustes").waitFor({ state: "attached" });
    assert.equal(await languageOf(visitor), "es");
    await cutOff.page.route(/\.(wasm|ftl)$/, (route) => route.abort());
    await cutOff.page.goto(cutOff.url);
    assert.match(await cutOff.page.getByRole("alert").innerText(), /No se pudo descargar/);
  }));
