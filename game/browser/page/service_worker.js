// Serves the game from the browser's cache, so that it starts offline. make_site.mjs fills in the lists.
//
// A new release changes this file, so the browser installs it in the background. It takes over only once all its files are
// in the cache, and the next visit gets the new game. A page that is open has already loaded all its code. The player's
// files are in IndexedDB, which is never touched here.

/** Files whose folder is named after their contents, so they never change. */
const needed = "@NEEDED@";
const onDemand = "@ON_DEMAND@";
/** Files whose address is the same in every release. */
const pages = "@PAGES@";

const openCache = () => caches.open("undergleam " + new URL("./", location).pathname);
const addressOf = (path) => new URL(path, location).href;

async function install() {
  const cache = await openCache();
  const missing = [];
  for (const path of needed) if (!(await cache.match(path))) missing.push(path);
  await cache.addAll(missing);
  // A host may redirect a page to a shorter address, and a browser refuses to show a cached redirect. So the pages are copied.
  const copies = await Promise.all(
    pages.map(async (path) => {
      const response = await fetch(path, { cache: "reload" });
      if (!response.ok) throw new Error(`${response.status} ${path}`);
      return [path, new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") } })];
    }),
  );
  for (const [path, copy] of copies) await cache.put(path, copy);
  await skipWaiting();
}

async function removeOldFiles() {
  const cache = await openCache();
  const current = [...needed, ...onDemand, ...pages].map(addressOf);
  for (const request of await cache.keys()) if (!current.includes(request.url)) await cache.delete(request);
  await clients.claim();
}

async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return (await (await openCache()).match(address)) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(removeOldFiles()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
