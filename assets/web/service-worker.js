// Keeps one whole version of the app, so that it opens with no network. It never reloads a page
// and never touches a game: a new version is simply what the next opening gets.
// companion/site/build.py puts VERSION before this: the page, its folders and the files to keep.

const PATIENCE_MS = 2000;
const site = registration.scope;
// The renderer and the language that this phone uses.
const parts = ["always", ...new URL(location).searchParams.values()];
// Other sites may share this origin, as they do on GitHub Pages.
const openCache = () => caches.open(`table-companion ${site}`);
const folderOf = (url) => url.slice(site.length).split("/")[0];

async function keepFiles() {
  const cache = await openCache();
  const files = parts.flatMap((part) => VERSION.files[part] ?? []);
  await Promise.all(files.map(async (file) => (await cache.match(file)) ?? cache.add(file)));
  await skipWaiting();
}

// The version before this one stays, since a game may be running on it.
async function dropOldFiles() {
  const cache = await openCache();
  const before = (await (await cache.match("folders"))?.json()) ?? [];
  const kept = [...VERSION.folders, ...before];
  for (const request of await cache.keys())
    if (!kept.includes(folderOf(request.url))) await cache.delete(request);
  await cache.put("folders", new Response(JSON.stringify(VERSION.folders)));
  await clients.claim();
}

// The server's page if it answers soon. A proxy whose host is down answers with an error.
async function page(request) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request, { cache: "no-cache" }).catch(() => {}), late]);
  if (fresh && fresh.status < 500 && fresh.status !== 404) return fresh;
  return new Response(VERSION.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

// A folder is named after its contents, so what is kept is never stale.
async function file(event) {
  const cache = await openCache().catch(() => {});
  const kept = await cache?.match(event.request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(event.request);
  if (cache && response.status === 200)
    event.waitUntil(cache.put(event.request, response.clone()).catch(() => {}));
  return response;
}

addEventListener("install", (event) => event.waitUntil(keepFiles()));
addEventListener("activate", (event) => event.waitUntil(dropOldFiles()));
addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(site)) return;
  const path = url.slice(site.length).split(/[?#]/)[0];
  if (mode === "navigate" && ["", "index.html"].includes(path)) event.respondWith(page(event.request));
  else if (/^(engine|app|fonts|decoder)-[0-9a-f]+\//.test(path)) event.respondWith(file(event));
});
