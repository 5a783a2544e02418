import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ALL_SIX, DESKTOP, PHONE, withSite } from "./visitor.ts";

const released = readFileSync(new URL("../../tests/released/codes.tsv", import.meta.url), "utf8").trim().split("\n").map((line) => line.split("\t"));
const codeOf = (what: string): string => released.find(([name]) => name.startsWith(what))![1];

test("keys win a level with no click first, and a reload goes on where it was", () =>
  withSite(DESKTOP, async (site) => {
    const player = await (await site.tab()).open(`#${ALL_SIX}`);
    await player.keys("ArrowLeft z d w ArrowLeft");
    await player.sees("7 throws left");
    await (await player.reload()).keys("z y w a d d");
    await player.prints(/^won in 7 throws$/);
    assert.equal(player.lines[0], "fell off the ice");
    await player.page.locator("[aria-live]").getByText("Par!").waitFor({ state: "attached" });
    await player.untilStill();
  }));

test("a gamepad wakes a still screen, and throws", () =>
  withSite(DESKTOP, async (site) => {
    const player = await (await site.tab()).open(`#${ALL_SIX}`);
    await player.untilStill();
    await player.page.evaluate(() => {
      const buttons = Array.from({ length: 17 }, () => Object.create(GamepadButton.prototype, { pressed: { writable: true, value: false }, value: { writable: true, value: 0 } }) as GamepadButton);
      const parts = { id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0], buttons };
      const pad = Object.create(Gamepad.prototype, Object.getOwnPropertyDescriptors(parts)) as Gamepad;
      navigator.getGamepads = (): Gamepad[] => [pad];
      dispatchEvent(new Event("gamepadconnected"));
    });
    await player.untilStill();
    // The directional pad's left.
    await player.page.evaluate(() => void Object.assign(navigator.getGamepads()[0]!.buttons[14], { pressed: true, value: 1 }));
    await player.prints(/^fell off the ice$/);
  }));

test("a finger wins by swipes and is shown no keys", () =>
  withSite(PHONE, async (site) => {
    const player = await (await site.tab()).open();
    await player.button("Play").tap();
    await player.sees("Swipe anywhere");
    await player.swipe("R", [120, 500]);
    await player.button("Next").tap();
    await player.sees("Backstop");
    await player.swipe("RD");
    await player.prints(/^won in 2 throws$/);
    assert.deepEqual(await player.page.locator("canvas").evaluate((it: HTMLCanvasElement) => [it.width, it.height]), [720, 1280]);
  }));

test("the page's elements alone win a level, by mouse and by screen reader", () =>
  withSite(DESKTOP, async (site) => {
    const player = await (await site.tab()).open(`#${ALL_SIX}`);
    for (const way of ["right", "up", "left"]) {
      await player.button(`Throw ${way}`).click();
      await player.untilStill();
    }
    await player.choose("Throw up > Throw left > Throw right > Throw right");
    await player.prints(/^won in 7 throws$/);
    await player.sees("Replay");
    const isOnReplay = (): Promise<boolean> => player.page.evaluate(() => document.activeElement?.textContent === "Replay");
    await player.until(() => player.keys("Tab").then(isOnReplay));
    await player.keys("Enter");
    await player.sees("10 throws left");
  }));

test("a link opens when only its end changes, and Back goes up a screen", () =>
  withSite(DESKTOP, async (site) => {
    const player = await (await site.tab()).open();
    await player.choose("Level packs > Lane");
    await player.sees("Level pack");
    await player.keys("Enter");
    await player.choose("Menu");
    await player.sees("Paused");
    for (const behind of ["10 throws left", /^Level pack$/, "Level packs", "Daily level"]) {
      await player.page.goBack();
      await player.sees(behind);
    }
    await player.page.evaluate((code) => (location.hash = code), codeOf("drawn maze"));
    await player.sees("The clock starts");
    await player.page.evaluate(() => (location.hash = "curl1-junk"));
    await player.sees(/mistyped/);
  }));

test("seeds and daily levels are the desktop's", () =>
  withSite(DESKTOP, async (site) => {
    const player = await (await site.tab()).open(`#${codeOf("braided")}`);
    const copied = async (): Promise<string> => {
      await player.keys("Control+c");
      await player.sees(/^Copied/);
      return (await player.page.evaluate(() => navigator.clipboard.readText())).split("#")[1];
    };
    await player.choose("Menu > Edit this level > Menu");
    const [download] = await Promise.all([player.page.waitForEvent("download"), player.choose("Download")]);
    const rows = readFileSync(await download.path(), "utf8").match(/(?<=")[SG.#]{8}(?=")/g)!;
    assert.equal(rows.join("/"), released.at(-1)![2]);

    await player.page.clock.setFixedTime(new Date(2027, 0, 5, 12));
    await player.choose("Menu > Main menu > Daily level > Classic");
    await player.sees("5 January 2027");
    assert.equal(await copied(), codeOf("daily 2027-01-05"));
    await player.choose("Menu > Calendar");
    await player.page.getByRole("radio", { name: "3 January 2027", exact: true }).dispatchEvent("click");
    await player.choose("New pieces");
    await player.sees("10 throws left");
    await player.until(async () => (await copied()) === "curl2-0W3JW5G800G00J10000M0G40000G2V8G22008M021X4G");
  }));

test("a maze's clock stops in a hidden tab, and two fingers zoom it", () =>
  withSite(PHONE, async (site) => {
    const player = await (await site.tab()).open();
    await player.choose("Mazes > Custom maze > Start");
    const tile = async (): Promise<number> => (await player.button("Step right").boundingBox())!.width;
    await player.sees("The clock starts");
    await player.untilStill();
    const before = await tile();
    await player.touch([[160, 300], [200, 300]], [[140, 300], [220, 300]]);
    await player.untilStill();
    await player.sees("The clock starts");
    await player.keys("d s");
    await player.until(async () => (await tile()) > 1.8 * before);
    await player.sees(/^0\.[1-9]\d s|^[1-9]/);
    // A hidden tab gets no frames, and here the page is kept from drawing any for three seconds.
    const shown = await player.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
      const time = /([\d.]+) s/.exec(document.querySelector("main")!.textContent!.replace(/^.*?x \d\d/, ""))![1];
      for (const end = performance.now() + 3000; performance.now() < end; );
      return Number(time);
    });
    await player.choose("Give up");
    await player.prints(/^gave up/);
    assert(Number(/[\d.]+/.exec(player.lines[0])![0]) < shown + 2.5, `${shown} ${player.lines}`);
  }));
