// Lays out the page: `assemble.ts PARTS OUT`, where PARTS has the wasm and the compiled scripts.

import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { hasWholeNoto, latinOf, writeSlices } from "./fonts.ts";
import { ownWords, writeLanguages } from "./words.ts";

const [parts, out] = process.argv.slice(2);
const source = (path: string): string => join(import.meta.dirname, "..", path);
const text = (path: string): string => readFileSync(source(path), "utf8");

cpSync(source("../assets/art.svg"), join(parts, "art.svg"));
for (const weight of ["Medium", "Bold"]) writeFileSync(join(parts, `inter-${weight.toLowerCase()}.otf`), latinOf(`Inter-${weight}.otf`));
/** What every visitor needs. */
const names = readdirSync(parts).toSorted();
writeLanguages(join(parts, "words"));
const allNames = [...names, ...readdirSync(join(parts, "words")).map((name) => `words/${name}`)];
const statics = readdirSync(source("static")).toSorted();
const hash = createHash("sha256").update(text("index.html") + text("tools/worker.ts") + hasWholeNoto);
for (const name of allNames) hash.update(readFileSync(join(parts, name)));
for (const name of statics) hash.update(readFileSync(source(`static/${name}`)));
const version = `v-${hash.digest("hex").slice(0, 12)}`;

// The worker is written last, so a build that has one of this version is whole.
if (!existsSync(join(out, "worker.js")) || !existsSync(join(out, version))) {
  rmSync(out, { recursive: true, force: true });
  for (const name of allNames) cpSync(join(parts, name), join(out, version, name));
  cpSync(source("static"), out, { recursive: true });
  for (const name of ["Inter-Medium.otf", "Inter-Bold.otf", "OFL.txt"]) cpSync(source(`../assets/fonts/${name}`), join(out, "fonts", name));
  writeSlices(join(out, "fonts"));
  if (!hasWholeNoto) console.warn("Noto Sans CJK was not found, so the page will lack Korean and rare characters. See docs/languages.md.");

  const scripts = names.filter((name) => name.endsWith(".js"));
  const page = text("index.html")
    .replaceAll("{version}", version)
    .replaceAll(/\{(page_\w+)\}/g, (_, id: string) => ownWords.en[id])
    .replace("{words}", () => JSON.stringify(ownWords).replaceAll("<", "\\u003c"))
    .replace("{bytes}", String(statSync(join(parts, "curling_bg.wasm")).size))
    .replace("<!-- scripts -->", scripts.map((name) => `<link rel="modulepreload" href="${version}/${name}">`).join("\n"));
  writeFileSync(join(out, "index.html"), page);

  // For the hosts that can serve a file's `.br` in its place.
  for (const path of allNames.map((name) => join(out, version, name))) {
    const params = { [constants.BROTLI_PARAM_LGWIN]: 24 };
    writeFileSync(`${path}.br`, brotliCompressSync(readFileSync(path), { params }));
  }
  const files = [...names.map((name) => `${version}/${name}`), ...statics];
  const constantsOfBuild = `const VERSION = "${version}", FILES = ${JSON.stringify(files)};\n`;
  writeFileSync(join(out, "worker.js"), constantsOfBuild + stripTypeScriptTypes(text("tools/worker.ts")));
}
