// Real elements over the canvas: for screen readers, for Tab, and to raise a phone's keyboard.

import * as game from "./curling.js";

/** As `src/game/ui/access.rs` describes it. */
interface Element {
  id: string;
  role: "button" | "checkbox" | "textbox" | "heading" | "text";
  name: string;
  detail: string;
  place: [left: number, top: number, width: number, height: number];
  disabled: boolean;
  checked: boolean;
  tabbable: boolean;
  focused: boolean;
}

const overlay = document.querySelector("main")!;
let nodes = new Map<string, HTMLElement>();
let focusedId: string | undefined;
/** Where Tab has been since the game last answered. Its late answers must not pull the focus back. */
let unanswered: string[] = [];

function create({ id, role }: Element): HTMLElement {
  const tags = { button: "button", checkbox: "button", textbox: "input", heading: "h1", text: "p" } as const;
  const node = document.createElement(tags[role]);
  node.addEventListener("focus", () => {
    if (id === (unanswered.at(-1) ?? focusedId)) return;
    unanswered.push(id);
    game.focus(id);
  });
  if (node instanceof HTMLButtonElement) node.value = id;
  if (node instanceof HTMLInputElement) {
    Object.assign(node, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    node.addEventListener("input", () => game.typed(id, node.value));
  }
  return node;
}

function update(node: HTMLElement, element: Element): void {
  const [left, top, width, height] = element.place.map((length) => `${length}px`);
  Object.assign(node.style, { left, top, width, height });
  if (node instanceof HTMLInputElement) {
    node.ariaLabel = element.name;
    if (node !== document.activeElement) node.value = element.detail;
    return;
  }
  if (node.textContent !== element.name) node.textContent = element.name;
  if (node instanceof HTMLButtonElement) {
    Object.assign(node, { ariaDescription: element.detail || null, ariaDisabled: String(element.disabled) });
    node.tabIndex = element.tabbable ? 0 : -1;
  }
  if (element.role === "checkbox") Object.assign(node, { role: "checkbox", ariaChecked: String(element.checked) });
}

export function mirror(json: string): void {
  const [elements, old] = [JSON.parse(json) as Element[], nodes];
  nodes = new Map(elements.map((element) => [element.id, old.get(element.id) ?? create(element)]));
  for (const [id, node] of old) if (!nodes.has(id)) node.remove();
  for (const [index, element] of elements.entries()) {
    const node = nodes.get(element.id)!;
    update(node, element);
    if (overlay.children[index] !== node) overlay.insertBefore(node, overlay.children.item(index));
  }
  moveFocus(elements.find((element) => element.focused)?.id);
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

/** Each is added to the last few, as several things can happen at once. */
export function announce(text: string): void {
  const log = document.querySelector("#told")!;
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > 3) log.firstElementChild?.remove();
}
