// Serves a folder on localhost, as a static host would: `serve.ts FOLDER [PORT]`.

import { once } from "node:events";
import { createReadStream, statSync } from "node:fs";
import { type Server, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** Port 0 takes any that is free. */
export async function serve(folder: string, port: number): Promise<{ server: Server; url: string }> {
  const server = createServer((request, response) => {
    // Parsing takes out each `..`, and no file here has a name that needs decoding.
    const { pathname } = new URL(`http://localhost${request.url}`);
    const path = join(folder, pathname.replace(/\/$/, "/index.html"));
    if (!isFile(path)) return void response.writeHead(404).end();
    const isCompressed = /\bbr\b/.test(String(request.headers["accept-encoding"])) && isFile(`${path}.br`);
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
    response.setHeader("Cache-Control", pathname.includes("/v-") ? "max-age=31536000, immutable" : "no-cache");
    if (isCompressed) response.setHeader("Content-Encoding", "br");
    createReadStream(isCompressed ? `${path}.br` : path).pipe(response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { server, url: `http://localhost:${(server.address() as AddressInfo).port}/` };
}

if (import.meta.main) {
  const [folder, port = "8080"] = process.argv.slice(2);
  // Saved data belongs to an address, so another port is only for when the usual one is taken.
  const { url } = await serve(folder, Number(port)).catch(() => serve(folder, 0));
  console.log(`Curling is at ${url}\nCtrl+C stops it.`);
}
