// Serves the example page to this machine alone: serve.js [PORT [PACKAGE_FOLDER]]

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const [port = "8000", folder = fileURLToPath(new URL("..", import.meta.url))] =
  process.argv.slice(2);

/** @type {Record<string, string>} */
const TYPES = {
  html: "text/html",
  css: "text/css",
  js: "text/javascript",
  svg: "image/svg+xml",
};

/** The strictest policy under which the page runs. */
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const server = createServer(async (request, response) => {
  const path = (request.url ?? "").split("?")[0].replace(/^\/example\/$/, "$&index.html");
  if (path === "/") return response.writeHead(302, { location: "/example/" }).end();
  const type = TYPES[/^\/(?:dist|example)\/[\w-]+\.(html|css|js|svg)$/.exec(path)?.[1] ?? ""];
  const body = type && (await readFile(join(folder, path)).catch(() => null));
  if (body)
    return response
      .writeHead(200, { "content-type": type, "content-security-policy": POLICY })
      .end(body);
  return response.writeHead(404).end("Not found");
});

server.on("error", (error) => {
  console.error(`${error.message}\nName another port, as in: npm start -- 8001`);
  process.exit(1);
});
server.listen(Number(port), "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Open http://127.0.0.1:${address.port}/example/`);
});
