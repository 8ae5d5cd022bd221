// Keeps the games for offline play, and shows notifications. The build puts `BUILD` above this.
//
// A new worker takes over at once, but only for pages that open later. An open game still asks for
// the files of its own build, whose cache stays until no such game can be left.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
const app = root + BUILD.app;
/** Every route gets Home's page, which starts at whatever the address names. */
const ROUTE = new RegExp(`^(${BUILD.routes.join("|")})(/?)(index\\.html)?$`);

/** What a page asks for outside its build's folder. */
const BESIDE = ["icon.svg", "icon-192.png", "manifest.webmanifest"].map((file) => root + file);

/** @param {string[]} addresses */
async function keep(addresses) {
  const cache = await caches.open(app);
  const keepOne = async (/** @type {string} */ address) =>
    (await cache.match(address)) ?? cache.add(address);
  await Promise.all(addresses.map(keepOne));
}

const keepTheRest = () => keep(BUILD.rest.map((file) => app + file));

async function install() {
  const page = await fetch(root, { cache: "no-cache" });
  // In the middle of a release, the page may be of another build. The next visit tries again.
  if (!(await page.clone().text()).includes(BUILD.app)) throw new Error("another build's page");
  await keep([...BESIDE, ...BUILD.first.map((file) => app + file)]);
  // An update must not take away what worked offline.
  if (worker.registration.active) await keepTheRest();
  await (await caches.open(app)).put(root, page);
  await worker.skipWaiting();
}

/** @param {string} script The address of a script in the page that has just started. */
async function dropOtherBuilds(script) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = worker.registration;
  if (pages.length > 1 || !script.startsWith(app) || installing || waiting) return;
  const isOld = (/** @type {string} */ name) => name.startsWith(`${root}app/`) && name !== app;
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function page(request) {
  const { origin, pathname, search } = new URL(request.url);
  const route = ROUTE.exec((origin + pathname).slice(root.length));
  const kept = route && (await caches.match(root, { cacheName: app }));
  if (!kept) return fetch(request);
  // The page's relative addresses hold only beside the root.
  return route[2] ? Response.redirect(root + (route[1] ?? "") + search) : kept;
}

/** @param {Request} request */
async function file(request) {
  const kept = await caches.match(request, { ignoreVary: true });
  return kept ?? fetch(request);
}

/** @param {{ title: string, body: string, link: string | null }} message */
function show({ title, body, link }) {
  // It takes the place of an earlier one about the same thing, and sounds all the same.
  const options = { body, data: link, tag: link || body, renotify: true };
  return worker.registration.showNotification(title, { ...options, icon: `${root}icon-192.png` });
}

/** @param {string | null} link Such as `mikla://lingo/CODE`. */
async function openPage(link) {
  const [open] = await worker.clients.matchAll({ type: "window" });
  const path = (link ?? "").replace("mikla://", "").replace("/", "?code=");
  if (!open) return worker.clients.openWindow(root + path);
  if (link) open.postMessage({ pressed: link });
  return open.focus();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data.wantsTheRest) event.waitUntil(keepTheRest());
  if (event.data.started) event.waitUntil(dropOtherBuilds(event.data.started));
  if (event.data.title) event.waitUntil(show(event.data));
});

worker.addEventListener("push", (event) => {
  if (event.data) event.waitUntil(show(event.data.json()));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(event.notification.data));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (request.url.startsWith(`${root}app/`) || BESIDE.includes(request.url)) {
    event.respondWith(file(request));
  }
});
