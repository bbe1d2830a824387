// Downloads the game's large files. They are stored compressed, so that they are small on any host.

import { release } from "./release.js";

/** The cache that the service worker also uses. Its name has the site's path, because sites can share an origin. */
const cacheName = "undergleam " + new URL("./", location).pathname;

/** Returns the unpacked bytes of one of the release's files. Calls `onBytes` with the size of each part that arrives. */
export async function download(name, onBytes = () => {}) {
  const response = await fetch(release[name].path);
  if (!response.ok) throw new Error(`${response.status} ${response.url}`);
  // With a copy in the cache, the service worker need not download the file again. Without one, the game still runs.
  const copy = response.clone();
  (async () => (await caches.open(cacheName)).put(release[name].path, copy))().catch(() => {});
  const counter = new TransformStream({
    transform(part, stream) {
      onBytes(part.length);
      stream.enqueue(part);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** Writes the files of a pack into the game's file system. packaging/web/make_site.mjs describes the format. */
export function unpack(pack, FS) {
  let start = pack.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, start)))) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, pack.subarray(start, (start += size)), { canOwn: true });
  }
}
