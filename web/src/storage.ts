// The other side of `src/save/storage/browser.rs`.

export interface Storage {
  get(key: string): string | undefined;
  set(key: string, text?: string): void;
  keys(): string[];
  hold(key: string): boolean;
}

/** Storage may be full or forbidden, which the game tells by the exception's name. */
function attempt<T>(access: () => T): T {
  try {
    return access();
  } catch (error) {
    throw (error as DOMException).name;
  }
}

/** Firefox puts the question to the player, so it is asked only of one who has come back, and once. */
async function askToPersist(): Promise<void> {
  const key = `visits to ${location.pathname}`;
  const visits = Number(localStorage.getItem(key)) + 1;
  localStorage.setItem(key, String(visits));
  if (visits === 3 || matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
}

export async function openStorage(): Promise<Storage> {
  askToPersist().catch(() => {});
  // A tab holds a lock on its unsaved draft, so that another does not take it for a lost one.
  const held = new Set<string | undefined>();
  const noteLocks = async (): Promise<void> => {
    const locks = await navigator.locks?.query().catch(() => undefined);
    for (const lock of locks?.held ?? []) held.add(lock.name);
  };
  await noteLocks();
  addEventListener("storage", noteLocks);
  return {
    get: (key) => attempt(() => localStorage.getItem(key) ?? undefined),
    set: (key, text) => attempt(() => (text === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, text))),
    keys: () => attempt(() => Object.keys(localStorage)),
    hold(key) {
      if (held.has(key)) return false;
      held.add(key);
      navigator.locks?.request(key, () => new Promise(() => {})).catch(() => {});
      return true;
    },
  };
}
