// Sound, sharing, files and the keyboard's layout. `src/game/platform/page/mod.rs` calls these.

import * as game from "./curling.js";

/** Past the game's own limits, so that it can refuse a file without all of it being read. */
const MOST_BYTES = { level: 2 ** 25 + 8, backup: 2 ** 28 + 8 };
let sound: AudioContext | undefined;

/** In seconds, as it is now. */
export const utcOffset = (): number => -60 * new Date().getTimezoneOffset();
export const isMac = (): boolean => /Mac|iPhone|iPad/.test(navigator.userAgent);
export const isTouchFirst = (): boolean => matchMedia("(pointer: coarse)").matches;
export const wantsLessMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
export const wantsMoreContrast = (): boolean => matchMedia("(prefers-contrast: more), (forced-colors: active)").matches;

/** A game has ended. */
export function print(line: string): void {
  console.log(line);
}

export async function readLayout(): Promise<string | undefined> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  return layout && ["KeyD", "KeyS", "KeyA", "KeyW"].map((code) => layout.get(code)).join("");
}

/** A browser allows sound only from within the player's own input. */
export function wakeSound(): void {
  sound ??= new AudioContext();
  sound.resume().catch(() => {});
}

export function playSound(samples: Float32Array, sampleRate: number, gain: number): void {
  if (!sound) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(sound, { buffer });
  source.connect(new GainNode(sound, { gain })).connect(sound.destination);
  source.start();
}

export async function share(code?: string, text?: string): Promise<void> {
  const url = location.origin + location.pathname + (code ? `#${code}` : "");
  const whole = text ? `${text}\n${url}` : url;
  try {
    await navigator.share({ url, text });
    game.shared(whole);
  } catch (error) {
    const wasCancelled = error instanceof DOMException && error.name === "AbortError";
    const copy = async (): Promise<void> => navigator.clipboard.writeText(whole);
    game.shared(whole, wasCancelled ? undefined : await copy().then(() => true, () => false));
  }
}

/** If the browser will not show the clipboard, the game is told that it is empty. */
export async function paste(): Promise<void> {
  try {
    game.pasted(await navigator.clipboard.readText());
  } catch {
    game.pasted("");
  }
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A `FileReader` takes UTF-8, or UTF-16 with a byte-order mark, as the desktop game does. */
export function sendFile(file: File, isBackup: boolean): void {
  const reader = new FileReader();
  reader.addEventListener("load", () => game.uploaded(isBackup, file.name, String(reader.result)));
  reader.readAsText(file.slice(0, isBackup ? MOST_BYTES.backup : MOST_BYTES.level));
}

export function chooseFile(isBackup: boolean): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && sendFile(input.files[0], isBackup));
  input.click();
}
