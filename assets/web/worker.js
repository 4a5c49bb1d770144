// Keeps one whole build for playing offline.
//
// Every file but the page has its build in its address, so builds never mix. The page is
// asked of the network first, so a new build starts on the very next visit.
"use strict";

const build = "@BUILD@";
const files = "@FILES@".split(" ");
// Several copies of the game may share one site.
const family = `sabre ${registration.scope} `;
const patienceMs = 3000;

addEventListener("install", (event) => {
  const requests = [new Request("index.html", { cache: "no-cache" }), ...files.map((name) => `${name}?v=${build}`)];
  event.waitUntil(caches.open(family + build).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  event.waitUntil((async () => {
    for (const name of await caches.keys()) {
      if (name.startsWith(family) && name !== family + build) await caches.delete(name);
    }
    await clients.claim();
  })());
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const name = request.url.split(/[?#]/)[0].slice(registration.scope.length);
  if (name === "" || name === "index.html") {
    event.respondWith(page(request));
  } else if (files.includes(name)) {
    event.respondWith(kept(request).then((response) => response || fetch(request)));
  }
});

function kept(request) {
  return caches.match(request, { cacheName: family + build, ignoreVary: true });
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
