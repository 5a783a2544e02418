import assert from "node:assert/strict";
import { test } from "node:test";
import { ALL_SIX, DESKTOP, PHONE, withSite } from "./visitor.ts";

test("a level is made by touch, outlasts a reload, and its link opens in a fresh profile", () =>
  withSite(PHONE, async (site) => {
    const author = await (await site.tab()).open();
    await author.button("Level editor").tap();
    await author.choose("More > Rows");
    await author.page.getByRole("textbox", { name: "Rows" }).fill("1");
    await author.keys("Enter");
    await author.choose("Details > Name");
    const font = author.page.waitForResponse(/noto-sc-/);
    await author.page.getByRole("textbox", { name: "Name" }).fill("冰壶");
    await author.choose("OK > Back");
    await font;
    await author.sees("No goal");
    await author.page.getByRole("radio", { name: "Goal" }).tap();
    await author.untilStill();
    await author.touch([[275, 280]]);
    await author.sees("Finishes in 1 throw");
    await (await author.reload()).sees("冰壶");
    await author.choose("Menu > Share a link");
    await author.sees(/^Copied/);

    const link = await author.page.evaluate(() => navigator.clipboard.readText());
    const friend = await (await site.tab()).open(link.slice(author.url.length));
    await friend.swipe("R");
    await friend.prints(/^won in 1 throw$/);
  }));

test("two tabs keep each other's records, and a backup takes them to another profile", () =>
  withSite(DESKTOP, async (site) => {
    const profile = await site.profile();
    const [first, second] = [await (await site.tab(profile)).open(), await (await site.tab(profile)).open()];
    await second.keys("Enter n d s");
    await second.prints(/^won/);
    await first.page.bringToFront();
    await first.keys("Enter d");
    await first.choose("Menu > Main menu");
    await first.sees("Daily level");
    await (await first.reload()).choose("Level packs");
    const level = { name: "mine.ron", mimeType: "text/plain", buffer: Buffer.from('Curling(name: "Mine", rows: ["S.G"])') };
    const [chooser] = await Promise.all([first.page.waitForEvent("filechooser"), first.button("Open a level file…").click()]);
    await chooser.setFiles(level);
    await first.sees("Mine");
    const [backup] = await Promise.all([first.page.waitForEvent("download"), first.choose("Menu > Settings > Export data")]);

    const other = await (await site.tab()).open();
    await other.choose("Settings");
    const [importer] = await Promise.all([other.page.waitForEvent("filechooser"), other.button("Import data").click()]);
    await importer.setFiles(await backup.path());
    await other.sees("added to yours");
    await other.choose("Level packs");
    assert.match((await other.button("Basics").getAttribute("aria-description"))!, /^2 of 9 won/);
    await other.choose("Levels > 1. Mine");
    await other.keys("d");
    await other.prints(/^won/);
  }));

test("storage that is forbidden is told of once, and play goes on", () =>
  withSite(DESKTOP, async (site) => {
    const player = await site.tab();
    await player.page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }));
    await (await player.open(`#${ALL_SIX}`)).sees("Nothing can be saved");
    await player.keys("d w a w a d d");
    await player.prints(/^won/);
    await player.untilStill();
    assert((await player.page.locator("[aria-live]").getByText("Nothing can be saved").count()) <= 1);
  }));
