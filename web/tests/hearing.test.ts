// The page as a screen reader meets it. These players know nothing of a board but what they are told.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { ALL_SIX, DESKTOP, PHONE, type Visitor, withSite } from "./visitor.ts";

const WAYS = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] } as const;
type Way = keyof typeof WAYS;
type Square = readonly [row: number, column: number];

/** Each press draws frames, which without a GPU cost by the pixel. */
const SMALL = { ...PHONE, deviceScaleFactor: 1 };

/** Presses a button, and gives the words that this adds to the live region, once they hold `awaited`. */
async function ask(player: Visitor, button: string, awaited: RegExp): Promise<RegExpExecArray> {
  const lines = player.page.locator("[aria-live] > *");
  await lines.evaluateAll((old) => old.forEach((line) => line.setAttribute("data-heard", "")));
  await player.button(button).dispatchEvent("click");
  const heard = async (): Promise<RegExpExecArray | null> => awaited.exec((await lines.and(player.page.locator(":not([data-heard])")).allTextContents()).join(" "));
  await player.until(async () => (await heard()) !== null);
  return (await heard())!;
}

/** What is on each square, found by going to and fro along the rows. */
async function explore(player: Visitor): Promise<string[][]> {
  const [rows, columns] = /(\d+) rows and (\d+) columns/.exec(await player.page.getByRole("main").ariaSnapshot())!.slice(1).map(Number);
  const board = Array.from({ length: rows }, () => Array.from({ length: columns }, () => ""));
  const visit = async (button: string): Promise<Square> => {
    const [, thing, row, column] = await ask(player, button, /([A-Z][a-z ]+), row (\d+), column (\d+)/);
    board[Number(row) - 1][Number(column) - 1] = thing;
    return [Number(row) - 1, Number(column) - 1];
  };
  let [row, column] = await visit("Explore the board");
  while (row + column > 0) [row, column] = await visit(row > 0 ? "Explore up" : "Explore left");
  while (board.flat().includes("")) {
    const [way, end] = row % 2 === 0 ? ["right", columns - 1] : ["left", 0];
    [row, column] = await visit(`Explore ${column === end ? "down" : way}`);
  }
  await player.choose("Done");
  return board;
}

/** The throws that win, by trying them all. */
function plan(board: string[][], from: Square, throws: number): Way[] | undefined {
  for (const way of throws > 0 ? (Object.keys(WAYS) as Way[]) : []) {
    const [down, right] = WAYS[way];
    let [row, column] = [from[0] + down, from[1] + right];
    if (board[row]?.[column] === "Block") continue;
    while (["Ice", "Your stone"].includes(board[row]?.[column])) [row, column] = [row + down, column + right];
    if (board[row]?.[column] === "Goal") return [way];
    const rest = board[row]?.[column] && plan(board.with(row, board[row].with(column, "Ice")), [row - down, column - right], throws - 1);
    if (rest) return [way, ...rest];
  }
  return undefined;
}

test("a level is explored and won from the accessibility tree alone", () =>
  withSite(SMALL, async (site) => {
    const player = await (await site.tab()).open(`#${ALL_SIX}`);
    await player.page.getByRole("application", { name: "Board" }).and(player.page.locator(":focus")).waitFor();
    const par = Number(/Par is (\d+)/.exec(await player.page.locator("[aria-live]").innerText())![1]);
    await ask(player, "Look around", /Right: 3 squares of ice, then block\./);
    const board = await explore(player);
    const row = board.findIndex((things) => things.includes("Your stone"));
    for (const [made, way] of plan(board, [row, board[row].indexOf("Your stone")], par)!.entries()) {
      await ask(player, `Throw ${way}`, made + 1 < par ? new RegExp(`breaks. ${9 - made} throws left`) : /reaches the goal.*3 of 3 stars Par!/);
    }
    await player.prints(/^won in 7 throws$/);
  }));

test("a maze in fog is escaped from the accessibility tree alone", () =>
  withSite(SMALL, async (site) => {
    const player = await (await site.tab()).open("#maze1-0M2G0662M42G0V22948G");
    await player.choose("Fog: off > Explore the board");
    for (let row = 0; row < 4; row++) await player.choose("Explore down > Explore right");
    await ask(player, "Look around", /fog/);
    await player.choose("Done");
    let told = await player.page.getByRole("main").ariaSnapshot();
    // A hand on the right-hand wall leads out of any maze that has no loops.
    const ways = Object.keys(WAYS);
    for (let facing = 1, steps = 0; !told.includes("Out in"); steps++) {
      assert(steps < 60, told);
      const open = /Open: [^.]+/.exec(told)![0];
      facing = [1, 0, 3, 2].map((turn) => (facing + turn) % 4).find((way) => open.includes(ways[way]))!;
      [told] = await ask(player, `Step ${ways[facing]}`, /Open: [^.]+|Out in/);
    }
    await player.prints(/^escaped in/);
  }));

/** Each is reached from the one before. */
const TOUR = [
  "How to play",
  "Back > Settings",
  "Keys",
  "Back > Back > Open a code",
  "Cancel > Level packs",
  "Basics",
  "1. First Stone",
  "Explore the board",
  "Done > Throw right",
  "Menu",
  "Main menu > Daily level",
  "Back > Endless",
  "Back > Mazes",
  "Custom maze",
  "Start",
  "Menu > Watch it solve > Step",
  "Back > Menu > Main menu > Level editor",
];

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: SMALL })) {
  test(`axe finds nothing serious on a ${name}`, () =>
    withSite(device, async (site) => {
      const player = await (await site.tab()).open();
      await player.page.evaluate(axe.source);
      const findings = [];
      for (const place of ["", ...TOUR]) {
        if (place) await player.choose(place);
        await player.untilStill();
        const { violations } = await player.page.evaluate(() => (Reflect.get(window, "axe") as typeof axe).run());
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        findings.push(...serious.map(({ id, nodes }) => `${id} after "${place}": ${nodes[0].html}`));
      }
      assert.deepEqual(findings, []);
    }));
}
