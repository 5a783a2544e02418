// Keeps one entry of the browser's history for each screen behind the one that is showing.

import * as game from "./curling.js";

interface Entry {
  depth: number;
  place?: string;
}

const entry = (): Entry => (history.state as Entry | null) ?? { depth: 0 };
let depth = entry().depth;
let wanted = entry();
let isGoingBack = false;
const address = new URL(location.pathname + location.search, location.href);

/** Each earlier entry loses it too, when the game goes back there. */
export function dropFromAddress(parameter: string): void {
  address.searchParams.delete(parameter);
  history.replaceState(history.state, "", address);
}

/** A link's code is taken out of the address, or a reload would open it again. */
function takeFragment(): string | undefined {
  const fragment = location.hash.slice(1);
  history.replaceState({ ...wanted, depth }, "", address);
  return fragment || undefined;
}

export function takeStart(): [fragment?: string, place?: string] {
  return [takeFragment(), wanted.place];
}

export function markPlace(screensBehind: number, place: string): void {
  wanted = { depth: screensBehind, place };
  catchUp();
}

function catchUp(): void {
  if (isGoingBack) return;
  isGoingBack = wanted.depth < depth;
  if (isGoingBack) return history.go(wanted.depth - depth);
  while (depth < wanted.depth) history.pushState({ depth: ++depth }, "");
  history.replaceState(wanted, "", address);
}

export function watchHistory(): void {
  addEventListener("popstate", () => {
    if (history.state === null) {
      // Only the part after `#` was changed, which adds an entry.
      depth += 1;
      const fragment = takeFragment();
      if (fragment) game.link(fragment);
      return;
    }
    const isByPlayer = !isGoingBack && entry().depth < depth;
    [depth, isGoingBack] = [entry().depth, false];
    if (isByPlayer) game.back();
    else catchUp();
  });
}
