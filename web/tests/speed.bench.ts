// Times the page that `scripts/web build` has made, as a phone: `npm run bench --prefix web`.

import { ALL_SIX, PHONE, type Visitor, withSite } from "./visitor.ts";

const ROUNDS = 5;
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

/** The longest that the page's one thread is kept busy by some presses. */
async function longestTask(visitor: Visitor, labels: string): Promise<number> {
  await visitor.untilStill();
  await visitor.page.evaluate(() => {
    const tasks: number[] = [];
    new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
    Object.assign(window, { tasks });
  });
  await visitor.choose(labels);
  await visitor.untilStill();
  return visitor.page.evaluate(() => Math.max(0, ...Reflect.get(window, "tasks")));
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
    for (const labels of ["Level packs > Club final", "Back > Back > Random maze > Start", "Menu > Main menu > Daily level > New pieces", "Menu > Main menu > Endless > Expert", "Menu > Edit this level > More > Make harder"]) {
      note(`Longest task (0 if under 50): ${labels}`, await longestTask(again, labels));
    }
  });
}
for (const [what, times] of results) console.log(`| ${what} | ${times.toSorted((a, b) => a - b)[ROUNDS >> 1].toFixed(0)} ms |`);
