import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, withSite } from "./visitor.ts";

const NIGHT = `Pack(name: "Night <b>", levels: [
  Curling(name: "컬링", rows: ["S.G"]),
  Curling(name: "冰壺", rows: ["G.S"]),
])`;

test("a pack is opened as UTF-16, kept, reordered and printed, and its link opens in a fresh profile", () =>
  withSite(PHONE, async (site) => {
    const author = await (await site.tab()).open();
    await author.choose("Level packs");
    const [chooser] = await Promise.all([author.page.waitForEvent("filechooser"), author.button("Open a level file…").tap()]);
    await chooser.setFiles({ name: "night.ron", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${NIGHT}`, "utf16le") });
    await author.sees("컬링");
    await author.choose("Menu > Keep this pack");
    await author.sees("now among your packs");
    await author.choose("Menu > Choose a level > Edit pack > Later");
    await author.page.evaluate(() => navigator.clipboard.writeText("S...G"));
    await author.choose("Add > Paste");
    await author.page.getByRole("radio", { name: "3. Shared level" }).waitFor();
    await (await author.reload()).page.getByRole("radio", { name: "2. 컬링" }).waitFor();

    await author.page.evaluate(() => Object.assign(window, { print: () => console.log("printed") }));
    await author.choose("Menu > Print… > Print…");
    await author.prints(/^printed$/);
    assert.match((await author.page.locator("#sheet").textContent())!, /Night <b>[^]*冰壺[^]*컬링/);

    await author.choose("Menu > Share a link");
    await author.sees(/^Copied/);
    const link = await author.page.evaluate(() => navigator.clipboard.readText());
    const friend = await (await site.tab()).open(link.slice(author.url.length));
    await friend.sees("冰壺");
    await friend.swipe("L");
    await friend.prints(/^won in 1 throw$/);
    await friend.choose("Next");
    await friend.sees("컬링");
    await (await friend.reload()).sees(/Night <b> · 2 of 3/i);
  }));
