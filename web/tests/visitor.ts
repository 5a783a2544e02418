// Someone with a browser, visiting the page that `scripts/web build` has made.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContext, type BrowserContextOptions, type Locator, type Page, chromium } from "playwright-core";
import { serve } from "../tools/serve.ts";

export const BUILT = join(import.meta.dirname, "../../target/web");
export const ALL_SIX = "curl1-0M2H8294440G34MXM0BG";
export const DESKTOP: BrowserContextOptions = { viewport: { width: 1280, height: 720 } };
export const PHONE: BrowserContextOptions = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** Only there to keep a failure from hanging. */
const PATIENCE = 60_000;

export function launch(deviceScaleFactor = 1): Promise<Browser> {
  const onPath = process.env.PATH!.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  // An emulated pixel ratio does not reach the canvas without this.
  return chromium.launch({ executablePath, args: [`--force-device-scale-factor=${deviceScaleFactor}`] });
}

export class Visitor {
  readonly page: Page;
  readonly url: string;
  readonly lines: string[] = [];
  readonly faults: string[] = [];

  constructor(page: Page, url: string) {
    [this.page, this.url] = [page, url];
    page.setDefaultTimeout(PATIENCE);
    page.on("console", (message) => message.type() === "log" && this.lines.push(message.text()));
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("request", (request) => /^(data:|blob:)/.test(request.url()) || request.url().startsWith(url) || this.faults.push(request.url()));
  }

  async open(fragment = ""): Promise<this> {
    await this.page.goto(this.url + fragment);
    return this.untilPlayable();
  }

  async reload(): Promise<this> {
    await this.page.reload();
    return this.untilPlayable();
  }

  async untilPlayable(): Promise<this> {
    await this.until(() => this.page.evaluate(() => performance.getEntriesByName("playable").length > 0));
    return this;
  }

  async until(isSo: () => boolean | Promise<boolean>): Promise<void> {
    const deadline = Date.now() + PATIENCE;
    while (!(await isSo())) {
      assert(Date.now() < deadline && this.faults.length === 0, `it never happened: ${this.faults} ${await this.page.locator("body").innerText()}`);
      await this.page.waitForTimeout(50);
    }
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Presses each of some buttons, such as "Menu > Settings", as a screen reader would. */
  async choose(labels: string): Promise<void> {
    for (const label of labels.split(" > ")) {
      await this.button(label).dispatchEvent("click");
      // The next label may be on the screen that is leaving too, which takes a frame or two to go.
      await this.page.evaluate(async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      });
    }
  }

  async sees(text: string | RegExp): Promise<void> {
    await this.page.locator("main").getByText(text).first().waitFor({ state: "attached" });
  }

  async keys(keys: string): Promise<void> {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  async prints(line: RegExp): Promise<void> {
    await this.until(() => this.lines.some((printed) => line.test(printed)));
  }

  /** Real touches: each finger's points, at each moment. */
  async touch(...moments: [x: number, y: number][][]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, fingers] of [...moments, []].entries()) {
      const type = index === 0 ? "touchStart" : fingers.length > 0 ? "touchMove" : "touchEnd";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
    }
    await session.detach();
  }

  async swipe(moves: string, [x, y] = [180, 300]): Promise<void> {
    for (const move of moves) {
      const [right, down] = { R: [70, 0], D: [0, 70], L: [-70, 0], U: [0, -70] }[move]!;
      await this.touch([[x, y]], [[x + right / 2, y + down / 2]], [[x + right, y + down]]);
    }
  }

  /** Until no frame has been asked for in half a second. */
  async untilStill(): Promise<void> {
    const frames = (): Promise<number> => this.page.evaluate(() => Reflect.get(window, "frameCount"));
    await this.until(async () => (await frames()) === (await this.page.waitForTimeout(500).then(frames)));
  }
}

function countFrames(): void {
  const request = window.requestAnimationFrame;
  Object.assign(window, {
    frameCount: 0,
    requestAnimationFrame: (draw: FrameRequestCallback) => (Reflect.set(window, "frameCount", Reflect.get(window, "frameCount") + 1), request(draw)),
  });
}

export interface Site {
  /** A new profile. */
  profile(): Promise<BrowserContext>;
  tab(profile?: BrowserContext): Promise<Visitor>;
  goOffline(): void;
}

/** Serves a folder under a path of its own, for as long as `visit` runs. */
export async function withSite(device: BrowserContextOptions, visit: (site: Site) => Promise<void>, folder = BUILT): Promise<void> {
  const [{ server, url }, browser] = await Promise.all([serve(join(folder, ".."), 0), launch(device.deviceScaleFactor)]);
  const visitors: Visitor[] = [];
  const site: Site = {
    profile: () => browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] }),
    async tab(profile) {
      const page = await (profile ?? (await site.profile())).newPage();
      await page.addInitScript(countFrames);
      visitors.push(new Visitor(page, `${url}web/`));
      return visitors.at(-1)!;
    },
    goOffline: () => server.close().closeAllConnections(),
  };
  try {
    await visit(site);
    assert.deepEqual(visitors.flatMap((visitor) => visitor.faults), []);
  } finally {
    await browser.close();
    site.goOffline();
  }
}
