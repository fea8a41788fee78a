// Shows a page of our own when the server cannot be reached. Nothing of a game is ever cached.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const OFFLINE = "/offline.html";

worker.addEventListener("install", (event) => {
  event.waitUntil(caches.open("parlor").then((cache) => cache.add(OFFLINE)));
});

worker.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") {
    event.respondWith(pageOrApology(event.request));
  }
});

/** @param {Request} request */
async function pageOrApology(request) {
  const answer = await fetch(request).catch(() => Response.error());
  // A proxy answers for a server that is down. Whatever Parlor itself sends has a policy.
  const isProxys = [502, 503, 504].includes(answer.status) && !answer.headers.has("content-security-policy");
  return ((answer.type === "error" || isProxys) && (await caches.match(OFFLINE))) || answer;
}
