// Usage: node serve.js SITE [PORT]
// Serves a site to this machine alone, as plainly as any static host would.

import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { readFolder } from "./assemble.js";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/**
 * @param {(name: string) => Buffer | undefined} find Gives the file of a name within the site.
 * @param {{ port?: number, path?: string }} options
 */
export async function serve(find, { port = 0, path = "/" } = {}) {
  const server = createServer((request, response) => {
    const [asked = ""] = (request.url ?? "").split("?");
    const name = asked.slice(path.length) || "index.html";
    const bytes = asked.startsWith(path) ? find(name) : undefined;
    if (bytes) response.writeHead(200, { "Content-Type": TYPES[extname(name)] }).end(bytes);
    else response.writeHead(404).end("Not found");
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${path}`,
    close: () => server.close().closeAllConnections(),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, port = "8000"] = process.argv.slice(2);
  if (!folder) throw new Error("usage: serve.js SITE [PORT]");
  const site = readFolder(folder);
  const { url } = await serve((name) => site.get(name), { port: Number(port) }).catch((error) => {
    console.error(`Cannot serve on port ${port} (${error.code}). Try: make serve PORT=8001`);
    process.exit(1);
  });
  console.log(`Parlour is at ${url} until you press Ctrl+C.`);
}
