// The service worker. The build fills in the version and its files.
//
// Each version's files lie in a folder of their own, so a page never gets those of another. A new
// worker takes over once it has all of them, and the next visit shows its version.

declare const self: ServiceWorkerGlobalScope;
declare const VERSION: string;
declare const FILES: string[];

const prefix = `curling ${self.registration.scope} `;
const cache = (): Promise<Cache> => caches.open(prefix + VERSION);
/** Languages and fonts are kept once they have been used. */
const isOnDemand = (url: string): boolean => /\/(words|fonts)\/[^/]+\.(ftl|otf)$/.test(url);
const otherCaches = async (): Promise<string[]> => (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + VERSION);

/** This version's copies of what the one before had kept, so that the player's language stays. */
async function carryOver(): Promise<void> {
  const last = (await otherCaches()).at(-1);
  const used = last ? (await (await caches.open(last)).keys()).map(({ url }) => url).filter(isOnDemand) : [];
  await Promise.allSettled(used.map(async (url) => (await cache()).add(url.replace(/v-\w+(?=\/words\/)/, VERSION))));
}

async function install(): Promise<void> {
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("the host is between versions");
  try {
    await (await cache()).addAll(FILES);
    await carryOver();
    await (await cache()).put("./", page);
  } catch (error) {
    // Or the next version would take this for the one before it.
    await caches.delete(prefix + VERSION);
    throw error;
  }
  await self.skipWaiting();
}

/** The version before is kept too, as a page of it may still be loading. */
async function activate(): Promise<void> {
  await Promise.all((await otherCaches()).slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const isPage = new URL(request.url).pathname.replace(/index\.html$/, "") === new URL(self.registration.scope).pathname;
  const kept = await (isPage ? (await cache()).match("./") : caches.match(request));
  const response = kept ?? (await fetch(request));
  // Storage may be full, which is no reason to fail the download.
  if (!kept && response.ok && isOnDemand(request.url)) await (await cache()).put(request, response.clone()).catch(() => {});
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
