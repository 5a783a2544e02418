import { test } from "node:test";
import { DESKTOP, withSite } from "./visitor.ts";

test("the page starts from the system's wishes for motion and contrast, and then keeps the player's", () =>
  withSite({ ...DESKTOP, reducedMotion: "reduce", contrast: "more" }, async (site) => {
    const visitor = await (await site.tab()).open();
    const finds = (name: string, checked: boolean): Promise<void> => visitor.page.getByRole("switch", { name, checked }).waitFor({ state: "attached" });
    await visitor.choose("Settings");
    await finds("Reduced motion", true);
    await visitor.choose("Display");
    await finds("High contrast", true);
    await visitor.page.getByRole("switch", { name: "High contrast" }).dispatchEvent("click");
    await finds("High contrast", false);
    await visitor.untilStill();
    await (await visitor.reload()).choose("Settings > Display");
    await finds("High contrast", false);
  }));
