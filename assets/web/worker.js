// Keeps one whole build for playing offline.
//
// Every file but the page has its build in its address, so builds never mix. The page is
// asked of the network first, so a new build starts on the very next visit.
"use strict";

const build = "@BUILD@";
const files = "@FILES@".split(" ");
const family = "sabre ";
const cacheName = `${family}${registration.scope} ${build}`;
const patienceMs = 3000;

addEventListener("install", (event) => event.waitUntil(keepBuild().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds().then(() => clients.claim())));

addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.split(/[?#]/)[0].slice(registration.scope.length);
  if (name === "" || name === "index.html") {
    event.respondWith(page(request));
  } else if (files.includes(name)) {
    event.respondWith(file(event));
  }
});

async function keepBuild() {
  const requests = [new Request("index.html", { cache: "no-cache" }), ...files.map((name) => `${name}?v=${build}`)];
  await (await caches.open(cacheName)).addAll(requests);
}

// Hosts like itch.io give each upload a new path, so builds under other paths go too.
async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  }
}

async function file(event) {
  const copy = await kept(event.request);
  if (copy) return copy;
  // A copy of the game under another path has dropped this one, which is being played after all.
  if (event.request.url.endsWith(`/sabre.wasm?v=${build}`)) event.waitUntil(keepBuild().then(dropOtherBuilds));
  return fetch(event.request);
}

function kept(request) {
  return caches.match(request, { cacheName, ignoreVary: true });
}

async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const tooSlow = new Promise((resolve) => setTimeout(resolve, patienceMs));
  const response = await Promise.race([fresh, tooSlow]).catch(() => null);
  if (response && response.status < 400) return response;
  const copy = await kept("index.html");
  // A copy that came by a redirect may not answer a navigation as it is.
  return copy ? new Response(copy.body, copy) : fresh;
}
