// Hands a worksheet's pages to the browser's print dialog. `src/game/platform/page/mod.rs` calls this.

import { firstFont } from "./words.js";

const sheet = document.createElement("div");
const style = document.createElement("style");
let fonts: FontFace[] | undefined;

/** On paper there is the sheet and nothing else. The game keeps its size, as it does not see this. */
const rules = (paper: string): string => `
  #sheet { display: none; }
  @page { size: ${paper}; margin: 0; }
  @media print {
    html { background: none; overflow: visible; }
    body { margin: 0; }
    body > :not(#sheet) { visibility: hidden; }
    #sheet { display: block; }
    #sheet svg { display: block; width: 100%; height: auto; max-height: 99vh; break-inside: avoid; }
    #sheet svg + svg { break-before: page; }
  }`;

/** `pages` is SVG that the game wrote, with all of its text escaped. */
export function printPages(paper: string, pages: string): void {
  fonts ??= ["500", "700"].map((weight, index) => new FontFace("Inter", firstFont(index).slice(), { weight }));
  for (const font of fonts) document.fonts.add(font);
  Object.assign(sheet, { id: "sheet", innerHTML: pages });
  style.textContent = rules(paper);
  document.body.append(style, sheet);
  // The dialog stops the page, so it waits until the game's frame is over.
  void Promise.allSettled(fonts.map((font) => font.loaded)).then(() => setTimeout(print));
}
