// Passes to the canvas what is meant for the game, and leaves the browser its own keys.

import * as game from "./curling.js";
import { sendFile, wakeSound } from "./device.js";

const MODIFIER = /^(Control|Shift|Alt|Meta)$/;
const GAME_SHORTCUT = /^[copsyz]$/i;
/** Tab is the browser's too. It moves among the overlay's elements, and the game follows. */
const BROWSER_KEY = /^(Tab|F\d+)$/;
const LEAVES_A_FIELD = /^(Enter|Escape|ArrowUp|ArrowDown)$/;
/** All that Safari tells of the Enter that ends a word of an input method. */
const COMPOSED = 229;

function isForGame({ key, code, target, ctrlKey, metaKey, altKey, isComposing, keyCode }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement) return LEAVES_A_FIELD.test(key) && !isComposing && keyCode !== COMPOSED;
  // A layout with no Latin letters goes by where the key is.
  const letter = key > "\x7f" ? code.replace("Key", "") : key;
  if (ctrlKey || metaKey) return GAME_SHORTCUT.test(letter) && !altKey;
  return !altKey && !BROWSER_KEY.test(key);
}

function forwardKeys(canvas: HTMLCanvasElement): void {
  const modifiers = new Map<string, string>();
  for (const type of ["keydown", "keyup"] as const) {
    addEventListener(type, (event) => {
      if (event.target === canvas) return;
      // The system's own shortcuts can swallow the release of a modifier.
      for (const [code, key] of modifiers) {
        if (!event.getModifierState(key) && modifiers.delete(code)) canvas.dispatchEvent(new KeyboardEvent("keyup", { key, code }));
      }
      if (type === "keydown" && MODIFIER.test(event.key)) modifiers.set(event.code, event.key);
      const isTaken = type === "keydown" && !MODIFIER.test(event.key) && isForGame(event);
      if (isTaken) event.preventDefault();
      if (isTaken || type === "keyup" || MODIFIER.test(event.key)) {
        const { key, code, repeat, location } = event;
        canvas.dispatchEvent(new KeyboardEvent(type, { key, code, repeat, location }));
      }
    });
  }
  addEventListener("paste", (event) => {
    const isOnAScreen = !document.querySelector("main [role=dialog]");
    if (isOnAScreen) game.pasted(event.clipboardData?.getData("text") ?? "");
  });
}

/** A press on one of the overlay's buttons is a press on the canvas, where it may become a scroll. */
function forwardPointers(canvas: HTMLCanvasElement, overlay: HTMLElement): void {
  let lastRelease = -Infinity;
  overlay.addEventListener("pointerdown", (event) => {
    if (event.target instanceof HTMLInputElement) return;
    // The focus stays where the game has it.
    event.preventDefault();
    canvas.setPointerCapture(event.pointerId);
    canvas.dispatchEvent(new PointerEvent(event.type, event));
  });
  overlay.addEventListener("wheel", (event) => canvas.dispatchEvent(new WheelEvent(event.type, event)), { passive: true });
  addEventListener("pointerup", (event) => (lastRelease = event.timeStamp));
  overlay.addEventListener("click", ({ target, detail, timeStamp }) => {
    const isByPointer = detail > 0 && timeStamp - lastRelease < 500;
    if (target instanceof HTMLButtonElement && !isByPointer) game.press(target.value);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

function forwardAttention(canvas: HTMLCanvasElement): void {
  const tell = (isHere: boolean): void => {
    if (!isHere) game.away();
    canvas.dispatchEvent(new FocusEvent(isHere ? "focus" : "blur"));
  };
  addEventListener("blur", () => tell(false));
  addEventListener("focus", () => tell(true));
  document.addEventListener("visibilitychange", () => tell(!document.hidden));
}

const stateOf = (pad: Gamepad): string => String([pad.buttons.map((it) => it.pressed), pad.axes.map((it) => Math.round(it * 4))]);

/** A gamepad sends no events, and a still screen has no frames in which to notice it. */
function watchGamepads(): void {
  let last = "";
  const look = (): void => {
    const now = navigator.getGamepads().flatMap((pad) => (pad ? [stateOf(pad)] : [])).join();
    if (now !== last) game.wake();
    last = now;
    if (now) setTimeout(look, 16);
  };
  addEventListener("gamepadconnected", () => last || look());
}

/** The engine makes its canvas focusable. With the focus it would hear the browser's keys too. */
export function takeFocusFrom(canvas: HTMLCanvasElement): void {
  canvas.blur();
  canvas.removeAttribute("tabindex");
  canvas.dispatchEvent(new FocusEvent("focus"));
}

export function forwardInput(canvas: HTMLCanvasElement): void {
  forwardKeys(canvas);
  forwardPointers(canvas, document.querySelector("main")!);
  forwardAttention(canvas);
  watchGamepads();
  for (const type of ["keydown", "pointerup"]) addEventListener(type, wakeSound, true);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) sendFile(file, false);
  });
}
