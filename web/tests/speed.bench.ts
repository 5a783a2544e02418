// Times the page that `scripts/web build` has made, as a phone: `npm run bench --prefix web`.

import { ALL_SIX, PHONE, type Visitor, withSite } from "./visitor.ts";

const ROUNDS = 3;
const results = new Map<string, number[]>();
const note = (what: string, time: number): void => void results.set(what, [...(results.get(what) ?? []), time]);
const timeToPlayable = ({ page }: Visitor): Promise<number> => page.evaluate(() => performance.getEntriesByName("playable")[0].startTime);

/** From a key going down to the end of the first frame that is drawn after it. */
async function timeKey(visitor: Visitor, key: string): Promise<number> {
  await visitor.untilStill();
  const time = visitor.page.evaluate(() => new Promise<number>((resolve) => {
    addEventListener("keydown", ({ timeStamp }) => {
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    }, { once: true });
  }));
  await visitor.page.waitForTimeout(100);
  await visitor.keys(key);
  return time;
}

/** The longest frame of the game's own that some presses cause, and the longest task, which adds the browser's drawing. */
async function noteLongest(visitor: Visitor, labels: string, what = labels): Promise<void> {
  await visitor.untilStill();
  const watch = await visitor.page.evaluateHandle(() => {
    const [longest, request] = [{ frame: 0, task: 0 }, window.requestAnimationFrame];
    new PerformanceObserver((list) => {
      longest.task = Math.max(longest.task, ...list.getEntries().map((task) => task.duration));
    }).observe({ type: "longtask" });
    window.requestAnimationFrame = (draw) => request((time) => {
      const start = performance.now();
      draw(time);
      longest.frame = Math.max(longest.frame, performance.now() - start);
    });
    return longest;
  });
  await visitor.choose(labels);
  await visitor.untilStill();
  const { frame, task } = await watch.jsonValue();
  note(`${what}: longest frame`, frame);
  note(`${what}: longest task`, task);
}

/** Opens a pack of some levels from the device, keeps it, and duplicates its first level in the editor. */
async function notePack(visitor: Visitor, count: number): Promise<void> {
  const level = `Curling(name: "All Six", rows: ["..#..", "#..#G", "...#.", ".#...", "S...#"]),`;
  await visitor.choose("Level packs");
  const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.button("Open a level file…").tap()]);
  await chooser.setFiles({ name: "pack.ron", mimeType: "text/plain", buffer: Buffer.from(`Pack(name: "Many", levels: [${level.repeat(count)}])`) });
  await visitor.sees("All Six");
  await noteLongest(visitor, "Menu > Keep this pack > Menu > Choose a level > Edit pack > More > Duplicate", `A pack of ${count}`);
}

for (let round = 0; round < ROUNDS; round++) {
  await withSite(PHONE, async (site) => {
    const profile = await site.profile();
    const first = await site.tab(profile);
    const network = await profile.newCDPSession(first.page);
    await network.send("Network.enable");
    await network.send("Network.emulateNetworkConditions", { offline: false, latency: 40, downloadThroughput: 20e6 / 8, uploadThroughput: -1 });
    note("Playable, cold at 20 Mbit/s", await timeToPlayable(await first.open(`#${ALL_SIX}`)));
    await first.until(() => first.page.evaluate(() => navigator.serviceWorker.controller !== null));
    await first.page.close();

    const again = await (await site.tab(profile)).open(`#${ALL_SIX}`);
    note("Playable, second visit", await timeToPlayable(again));
    note("A key to its frame", await timeKey(again, "d"));
    await again.choose("Menu > Main menu");
    for (const labels of ["Level packs > Club final", "Back > Back > Mazes > Custom maze > Start", "Menu > Main menu > Daily level > New pieces", "Menu > Main menu > Endless > Expert", "Menu > Edit this level > More > Make harder"]) {
      await noteLongest(again, labels);
    }
    await again.page.close();
    for (const count of [20, 200]) await notePack(await (await site.tab()).open(), count);
  });
}
for (const [what, times] of results) console.log(`| ${what} | ${times.toSorted((a, b) => a - b)[ROUNDS >> 1].toFixed(0)} ms |`);
