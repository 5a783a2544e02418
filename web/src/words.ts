// Languages and fonts, fetched as they are needed. `src/game/platform/page/words.rs` calls these.

import * as game from "./curling.js";
import { dropFromAddress } from "./history.js";
import { EAST_ASIAN, EUROPEAN, LATIN, formsOf, sliceOf } from "./slices.js";

/** What the page itself says in each language, which it must have even if no download works. */
const OWN_WORDS: Record<string, Record<string, string>> = JSON.parse(document.querySelector("#words")!.textContent);
const LAST_SPOKEN = `language of ${location.pathname}`;

const catalogues = new Map([["en", ""]]);
const downloads = new Map<string, Promise<Uint8Array>>();
const fontsAsked = new Set<string>();
let latin: Uint8Array[] = [];
let spoken = "en";

export const askedLanguage = (): string | undefined => new URLSearchParams(location.search).get("lang") ?? undefined;
export const systemLanguages = (): string[] => [...navigator.languages];
export const firstFont = (weight: number): Uint8Array => latin[weight];

/** The path is from this version's folder. */
function download(path: string): Promise<Uint8Array> {
  const url = new URL(path, import.meta.url);
  const get = async (): Promise<Uint8Array> => {
    const worker = navigator.serviceWorker as ServiceWorkerContainer | undefined;
    // The worker keeps what passes through it, but on a first visit it is not there yet.
    if (!worker?.controller) worker?.addEventListener("controllerchange", () => fetch(url).catch(() => {}), { once: true });
    const response = await fetch(url);
    if (!response.ok) throw new Error(response.statusText);
    return new Uint8Array(await response.arrayBuffer());
  };
  if (!downloads.has(path)) downloads.set(path, get());
  const bytes = downloads.get(path)!;
  bytes.catch(() => downloads.delete(path));
  return bytes;
}

/** Tries again whenever the browser comes back online. */
function persist(attempt: () => Promise<void>): void {
  attempt().catch(() => addEventListener("online", () => persist(attempt), { once: true }));
}

/** With its font, if it has one, so that it is never shown as boxes. */
async function fetchCatalogue(code: string): Promise<void> {
  if (catalogues.has(code)) return;
  const hasFont = EAST_ASIAN.test(OWN_WORDS[code].language_name);
  const [source] = await Promise.all([download(`words/${code}.ftl`), hasFont && download(`words/${code}.otf`)]);
  catalogues.set(code, new TextDecoder().decode(source));
}

function translatePage(code: string): void {
  const words = OWN_WORDS[code];
  document.documentElement.lang = code;
  for (const element of document.querySelectorAll<HTMLElement>("[data-says]")) element.textContent = words[element.dataset.says!];
  document.querySelector("progress")!.ariaLabel = words.page_loading;
}

/** The game decides, but this is almost always what it will, and the download can begin now. */
function likelyLanguage(): string {
  let last;
  try {
    last = localStorage.getItem(LAST_SPOKEN);
  } catch {}
  return [askedLanguage(), last, ...systemLanguages()].map(closest).find(Boolean) ?? "en";
}

function closest(tag?: string | null): string | undefined {
  const [codes, wanted] = [Object.keys(OWN_WORDS), tag?.toLowerCase()];
  return codes.find((code) => code.toLowerCase() === wanted) ?? codes.find((code) => code.split("-")[0] === wanted?.split(/[-_]/)[0]);
}

/** Puts the page's own words into the visitor's language, at once. */
export function greet(): void {
  translatePage((spoken = likelyLanguage()));
}

export async function loadWords(): Promise<void> {
  const fonts = Promise.all(["medium", "bold"].map((weight) => download(`inter-${weight}.otf`)));
  // The game can begin in English.
  [latin] = await Promise.all([fonts, fetchCatalogue(spoken).catch(() => {})]);
}

/** Gives the language's catalogue if that is here, and else hands it to the game when it comes. */
export function speak(code: string): string | undefined {
  spoken = code;
  if (closest(askedLanguage()) !== code) keepForNextVisit(code);
  if (catalogues.has(code)) {
    translatePage(code);
  } else {
    // The game has begun in English if the first guess could not be fetched.
    if (!catalogues.has(document.documentElement.lang)) translatePage("en");
    persist(async () => {
      await fetchCatalogue(code);
      if (spoken !== code) return;
      translatePage(code);
      game.catalogue(code, catalogues.get(code)!);
    });
  }
  return catalogues.get(code);
}

/** `?lang=` is taken out of the address, or a reload would undo the player's choice. */
function keepForNextVisit(code: string): void {
  dropFromAddress("lang");
  try {
    localStorage.setItem(LAST_SPOKEN, code);
  } catch {}
}

function fetchFont(family: string, path: string): void {
  if (fontsAsked.has(path)) return;
  fontsAsked.add(path);
  persist(async () => game.font(family, await download(path)));
}

export function fetchFonts(text: string, code: string): void {
  const forms = formsOf(code);
  for (const letter of text) {
    if (EAST_ASIAN.test(letter)) {
      const slice = sliceOf(letter, forms);
      if (catalogues.get(code)?.includes(letter)) fetchFont(`noto-${forms}-${code}`, `words/${code}.otf`);
      else fetchFont(slice, `../fonts/${slice}.otf`);
    } else if (EUROPEAN.test(letter) && !LATIN.test(letter)) {
      for (const weight of ["Medium", "Bold"]) fetchFont("inter", `../fonts/Inter-${weight}.otf`);
    }
  }
}
