// Real elements over the canvas: for screen readers, for Tab, and to raise a phone's keyboard.

import * as game from "./curling.js";

/** The tag for each of the game's roles, and its ARIA role if the tag's own will not do. */
const KINDS = {
  dialog: ["div", "dialog"],
  // This role has a screen reader leave the arrow keys to the game.
  board: ["div", "application"],
  heading: ["h1", null],
  text: ["p", null],
  button: ["button", null],
  switch: ["button", "switch"],
  radio: ["button", "radio"],
  textbox: ["input", null],
} as const;

/** As `src/game/platform/reading.rs` describes it. */
interface Reading {
  elements: Element[];
  told: [number: number, text: string][];
}

interface Element {
  id: string;
  role: keyof typeof KINDS;
  name: string;
  detail: string;
  place: [left: number, top: number, width: number, height: number];
  disabled: boolean;
  checked: boolean;
  tabbable: boolean;
  focused: boolean;
  unseen: boolean;
}

const overlay = document.querySelector("main")!;
let nodes = new Map<string, HTMLElement>();
let lastTold = -1;
let focusedId: string | undefined;
/** Where Tab has been since the game last answered. Its late answers must not pull the focus back. */
let unanswered: string[] = [];

function create({ id, role, unseen }: Element): HTMLElement {
  const node = document.createElement(KINDS[role][0]);
  node.role = KINDS[role][1];
  if (role === "dialog") node.ariaModal = "true";
  if (role === "board") node.tabIndex = -1;
  node.addEventListener("focus", () => {
    if (id === (unanswered.at(-1) ?? focusedId)) return;
    unanswered.push(id);
    game.focus(id);
  });
  if (node instanceof HTMLButtonElement) node.value = id;
  if (unseen) {
    node.className = "unseen";
    // A phone's screen reader may press as a finger does, and the canvas has nothing there.
    for (const type of ["pointerdown", "pointerup"]) node.addEventListener(type, (event) => event.stopPropagation());
  }
  if (node instanceof HTMLInputElement) {
    Object.assign(node, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    node.addEventListener("input", () => game.typed(id, node.value));
  }
  return node;
}

function update(node: HTMLElement, element: Element): void {
  const [left, top, width, height] = element.place.map((length) => `${length}px`);
  Object.assign(node.style, { left, top, width, height });
  if (node instanceof HTMLInputElement || node instanceof HTMLDivElement) node.ariaLabel = element.name;
  else if (node.textContent !== element.name) node.textContent = element.name;
  if (node instanceof HTMLInputElement && node !== document.activeElement) node.value = element.detail;
  if (node instanceof HTMLButtonElement) {
    Object.assign(node, { ariaDescription: element.detail || null, ariaDisabled: String(element.disabled) });
    node.tabIndex = element.tabbable ? 0 : -1;
    if (element.role !== "button") node.ariaChecked = String(element.checked);
  }
}

export function mirror(json: string): void {
  const [{ elements, told }, old] = [JSON.parse(json) as Reading, nodes];
  nodes = new Map(elements.map((element) => [element.id, old.get(element.id) ?? create(element)]));
  for (const [id, node] of old) if (!nodes.has(id)) node.remove();
  let [parent, index] = [overlay, 0];
  for (const element of elements) {
    const node = nodes.get(element.id)!;
    update(node, element);
    if (parent.children[index] !== node) parent.insertBefore(node, parent.children.item(index));
    [parent, index] = element.role === "dialog" ? [node, 0] : [parent, index + 1];
  }
  moveFocus(elements.find((element) => element.focused)?.id);
  announce(told);
}

function moveFocus(id: string | undefined): void {
  if (id === focusedId) return;
  const [from, to] = [nodes.get(focusedId ?? ""), nodes.get(id ?? "")];
  const isNew = from === undefined;
  const answered = unanswered.indexOf(id ?? "") + 1;
  [focusedId, unanswered] = [id, answered > 0 ? unanswered.slice(answered) : []];
  if (answered > 0) return;
  from?.blur();
  to?.focus({ preventScroll: true });
  if (to instanceof HTMLInputElement && isNew) to.select();
}

/** A screen reader speaks each line as it is added. */
function announce(told: Reading["told"]): void {
  const log = document.querySelector("#told")!;
  for (const [number, text] of told.filter((line) => line[0] > lastTold)) {
    log.append(Object.assign(document.createElement("p"), { textContent: text }));
    lastTold = number;
  }
  while (log.childElementCount > told.length) log.firstElementChild!.remove();
}
