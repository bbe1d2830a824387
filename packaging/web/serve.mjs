// Usage: node serve.mjs FOLDER [PORT]
// Serves a folder to this machine only, as the plainest host would: with no compression and no special headers.

import fs from "node:fs";
import http from "node:http";
import path from "node:path";

const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".json": "application/json", ".png": "image/png" };

/** Starts a server, and returns it once it listens. `onFile` is called with the path and the size of each file served. */
export function serve(folder, port, onFile = () => {}) {
  const server = http.createServer((request, response) => {
    // A parsed address has no `..` in its path.
    const name = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    fs.readFile(path.join(folder, name), (error, bytes) => {
      if (error) return response.writeHead(404).end();
      onFile(name, bytes.length);
      response.writeHead(200, { "Content-Type": types[path.extname(name)] ?? "application/octet-stream" }).end(bytes);
    });
  });
  return new Promise((resolve, reject) => server.on("error", reject).listen(port, "127.0.0.1", () => resolve(server)));
}

if (process.argv[1] === import.meta.filename) {
  const server = await serve(process.argv[2], Number(process.argv[3] ?? 8000));
  console.log(`The game is at http://localhost:${server.address().port}/ (Ctrl+C stops it)`);
}
