// Cuts the page's fonts with HarfBuzz, along the lines that `src/slices.ts` draws.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EAST_ASIAN, type Forms, LATIN, formsOf, sliceOf } from "../src/slices.ts";

/** Where Debian's `fonts-noto-cjk` puts it. */
const NOTO_CJK = process.env.NOTO_CJK ?? "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc";
const PLACE_IN_COLLECTION = { jp: 0, sc: 2 };
/** From `hb-subset.h`. */
const [NO_HINTING, LAYOUT_FEATURES] = [1, 6];

const bundled = (name: string): string => join(import.meta.dirname, "../../assets/fonts", name);
const { instance } = await WebAssembly.instantiate(readFileSync(new URL(import.meta.resolve("harfbuzzjs/dist/harfbuzz-subset.wasm"))));
const hb = instance.exports as Record<string, (...values: number[]) => number>;
const heap = (): Uint8Array => new Uint8Array((instance.exports.memory as WebAssembly.Memory).buffer);

function open(path: string, index = 0): number {
  const bytes = readFileSync(path);
  const address = hb.malloc(bytes.length);
  heap().set(bytes, address);
  return hb.hb_face_create(hb.hb_blob_create(address, bytes.length, 2, 0, 0), index);
}

/** `features` are the only OpenType features that it keeps. */
function cut(face: number, letters: Iterable<string>, features: string[] = []): Uint8Array {
  const input = hb.hb_subset_input_create_or_fail();
  for (const letter of letters) hb.hb_set_add(hb.hb_subset_input_unicode_set(input), letter.codePointAt(0)!);
  const kept = hb.hb_subset_input_set(input, LAYOUT_FEATURES);
  hb.hb_set_clear(kept);
  for (const tag of features) hb.hb_set_add(kept, Buffer.from(tag).readUInt32BE());
  hb.hb_subset_input_set_flags(input, NO_HINTING);
  const part = hb.hb_subset_or_fail(face, input);
  if (part === 0) throw new Error("HarfBuzz could not cut a font");
  const blob = hb.hb_face_reference_blob(part);
  const start = hb.hb_blob_get_data(blob, 0);
  const bytes = heap().slice(start, start + hb.hb_blob_get_length(blob));
  hb.hb_blob_destroy(blob);
  hb.hb_face_destroy(part);
  hb.hb_subset_input_destroy(input);
  return bytes;
}

const lettersIn = (range: RegExp): string[] =>
  Array.from({ length: 0x30000 }, (_, point) => String.fromCodePoint(point)).filter((letter) => range.test(letter));

export const hasWholeNoto = existsSync(NOTO_CJK);
const openNoto = (forms: Forms): number =>
  hasWholeNoto ? open(NOTO_CJK, PLACE_IN_COLLECTION[forms]) : open(bundled(`NotoSans${forms.toUpperCase()}-Regular.otf`));
const noto = { sc: openNoto("sc"), jp: openNoto("jp") };

export const latinOf = (name: string): Uint8Array => cut(open(bundled(name)), lettersIn(LATIN), ["kern", "calt", "tnum"]);

/** The letters of a catalogue that Inter lacks, if it has any. */
export function fontFor(language: string, catalogue: string): Uint8Array | undefined {
  const letters = catalogue.match(new RegExp(EAST_ASIAN, "gu"));
  return letters ? cut(noto[formsOf(language)], letters) : undefined;
}

export function writeSlices(folder: string): void {
  for (const forms of ["sc", "jp"] as const) {
    for (const [name, letters] of Map.groupBy(lettersIn(EAST_ASIAN), (letter) => sliceOf(letter, forms))) {
      if (name.includes(forms)) writeFileSync(join(folder, `${name}.otf`), cut(noto[forms], letters));
    }
  }
}
