// The page's share of `assets/words`.

import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { fontFor } from "./fonts.ts";

const FOLDER = join(import.meta.dirname, "../../assets/words");
const catalogues = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".ftl"))
  .map((name) => [parse(name).name, readFileSync(join(FOLDER, name), "utf8")]);

function ownMessages(catalogue: string): Record<string, string> {
  return Object.fromEntries(catalogue.matchAll(/^(curling|language_name|page_\w+) = (.+)$/gm).map(([, id, text]) => [id, text]));
}

/** What the page says before the game has started, by language and then by id. */
export const ownWords: Record<string, Record<string, string>> = Object.fromEntries(catalogues.map(([code, text]) => [code, ownMessages(text)]));

/** Each language but English, which is in the game, with the font that it needs. */
export function writeLanguages(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const [code, catalogue] of catalogues) {
    if (code === "en") continue;
    const font = fontFor(code, catalogue);
    writeFileSync(join(folder, `${code}.ftl`), catalogue);
    if (font) writeFileSync(join(folder, `${code}.otf`), font);
  }
}
