// Loads the game, and gives it what only a browser can do. None of its rules are here.

import { drawPiece, loadArt } from "./art.js";
import init, * as game from "./curling.js";
import * as device from "./device.js";
import { markPlace, takeStart, watchHistory } from "./history.js";
import { forwardInput, takeFocusFrom } from "./input.js";
import { mirror } from "./overlay.js";
import { printPages } from "./print.js";
import { openStorage } from "./storage.js";
import * as words from "./words.js";

const canvas = document.querySelector("canvas")!;
const loading = document.querySelector<HTMLElement>("#loading")!;

function fail(cause: "no-webgl" | "no-download" | "crashed"): void {
  document.querySelector<HTMLElement>(`#${cause}`)!.hidden = false;
  loading.classList.add("failed");
  loading.hidden = false;
}

/** The game cannot tell by itself, as its GPU starts in the background. */
function hasWebGl(): boolean {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (gl) {
    // A canvas that is larger than any texture cannot be drawn.
    const most = Number(gl.getParameter(gl.MAX_TEXTURE_SIZE)) / devicePixelRatio;
    Object.assign(canvas.parentElement!.style, { maxWidth: `${most}px`, maxHeight: `${most}px` });
    gl.getExtension("WEBGL_lose_context")?.loseContext();
  }
  return gl !== null;
}

async function download(): Promise<void> {
  const response = await fetch(new URL("curling_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(response.statusText);
  const progress = document.querySelector("progress")!;
  const count = new WritableStream<Uint8Array>({ write: (bytes) => void (progress.value += bytes.length) });
  // The response itself is compiled, which lets the browser keep the machine code for next time.
  await Promise.all([response.clone().body!.pipeTo(count), init({ module_or_path: response })]);
}

function playable(): void {
  loading.hidden = true;
  takeFocusFrom(canvas);
  performance.mark("playable");
  // Not before, or filling its cache would compete with the first download.
  navigator.serviceWorker?.register("worker.js").catch(() => {});
}

function crashed(message: string): void {
  console.error(message);
  fail("crashed");
}

async function start(): Promise<void> {
  words.greet();
  if (!hasWebGl()) return fail("no-webgl");
  try {
    const [curlingStorage, layout] = await Promise.all([openStorage(), device.readLayout(), loadArt(), words.loadWords(), download()]);
    const curlingPage = { ...device, ...words, movementLetters: () => layout, drawPiece, mirror, markPlace, printPages, playable, crashed };
    Object.assign(globalThis, { curlingStorage, curlingPage });
  } catch (error) {
    console.error(error);
    return fail(error instanceof WebAssembly.CompileError ? "crashed" : "no-download");
  }
  // Everything is saved as it happens, so a reload goes on where the game was.
  canvas.addEventListener("webglcontextlost", () => location.reload());
  game.run(words.askedLanguage(), ...takeStart());
  forwardInput(canvas);
  watchHistory();
}

await start();
