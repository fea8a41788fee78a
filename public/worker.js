// Shows notices, and a page of our own when the server cannot be reached. Nothing of a game is ever cached.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const OFFLINE = "/offline.html";

worker.addEventListener("install", (event) => {
  // An earlier worker may not know of notices.
  worker.skipWaiting();
  event.waitUntil(keepApology());
});

worker.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") {
    const page = pageOrApology(event.request);
    event.respondWith(page);
    // After the page, whose answer sets the language's cookie.
    if (new URL(event.request.url).searchParams.has("lang")) event.waitUntil(page.then(keepApology).catch(() => {}));
  }
});

async function keepApology() {
  await (await caches.open("parlor")).add(OFFLINE);
}

/** @param {Request} request */
async function pageOrApology(request) {
  const answer = await fetch(request).catch(() => Response.error());
  // A proxy answers for a server that is down. Whatever Parlor itself sends has a policy.
  const isProxys = [502, 503, 504].includes(answer.status) && !answer.headers.has("content-security-policy");
  return ((answer.type === "error" || isProxys) && (await caches.match(OFFLINE, { ignoreVary: true }))) || answer;
}

worker.addEventListener("push", (event) => {
  const { title, body, tag, url, waiting } = event.data?.json() ?? { title: "Parlor", url: "/" };
  // Without `renotify`, a notice that replaces another makes no sound.
  const options = { body, tag, renotify: Boolean(tag), icon: "/icon-192.png", data: url };
  const badge = worker.navigator.setAppBadge?.(waiting).catch(() => {});
  event.waitUntil(Promise.all([worker.registration.showNotification(title, options), badge]));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});

worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain()));

/** @param {string} path */
async function openPage(path) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = pages.find((page) => new URL(page.url).pathname === path);
  return open ? open.focus() : worker.clients.openWindow(path);
}

async function subscribeAgain() {
  const { key } = await (await fetch("/api/push")).json();
  const subscription = await worker.registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  await fetch("/api/push", { method: "PUT", body: JSON.stringify(subscription) });
}
