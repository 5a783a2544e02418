// The service worker. The build fills in the version and its files.
//
// Each version's files lie in a folder of their own, so a page never gets those of another. A new
// worker takes over once it has all of them, and the next visit shows its version.

declare const self: ServiceWorkerGlobalScope;
declare const VERSION: string;
declare const FILES: string[];

const prefix = `curling ${self.registration.scope} `;
const cache = (): Promise<Cache> => caches.open(prefix + VERSION);

async function install(): Promise<void> {
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(VERSION)) throw new Error("the host is between versions");
  await (await cache()).addAll(FILES);
  await (await cache()).put("./", page);
  await self.skipWaiting();
}

/** The version before is kept too, as a page of it may still be loading. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + VERSION);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const isPage = new URL(request.url).pathname.replace(/index\.html$/, "") === new URL(self.registration.scope).pathname;
  const kept = await (isPage ? (await cache()).match("./") : caches.match(request));
  const response = kept ?? (await fetch(request));
  if (!kept && response.ok && request.url.endsWith(".otf")) await (await cache()).put(request, response.clone());
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
