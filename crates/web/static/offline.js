// The page's side of the service worker: offline play, and new releases.

import { root } from "./first-screen.js";
import { openLink } from "./ui.js";

const UPDATE_CHECK_MS = 600_000;

/** @type {(registration: ServiceWorkerRegistration) => void} */
let setWorker;
/** @type {Promise<ServiceWorkerRegistration>} Never settles where there can be no service worker. */
export const worker = new Promise((resolve) => {
  setWorker = resolve;
});
let hasAskedForTheRest = false;
let checkedAt = 0;
let isOutdated = false;
let mayReload = false;

/** Called after the first paint, so that its downloads hold nothing up. */
export async function startWorker() {
  try {
    const { serviceWorker } = navigator;
    let hadWorker = serviceWorker.controller !== null;
    serviceWorker.addEventListener("controllerchange", () => {
      [isOutdated, hadWorker] = [hadWorker, true];
    });
    serviceWorker.addEventListener("message", ({ data }) => openLink(data.pressed));
    await serviceWorker.register(new URL("sw.js", root));
    const registration = await serviceWorker.ready;
    registration.active?.postMessage({ started: import.meta.url });
    setWorker(registration);
  } catch {
    // The games work without one.
  }
}

/** Has the service worker fetch what the other games need offline. */
export function cacheTheRest() {
  if (hasAskedForTheRest) return;
  hasAskedForTheRest = true;
  worker.then((registration) => registration.active?.postMessage({ wantsTheRest: true }));
}

/** @param {boolean} isAllowed A reload would lose nothing. */
export function allowReload(isAllowed) {
  mayReload = isAllowed;
}

/** An installed page may be resumed for weeks and never loaded, which is when a browser would look. */
function updateOnResume() {
  if (document.hidden) return;
  if (isOutdated && mayReload && !document.querySelector("dialog[open]")) location.reload();
  else if (Math.abs(Date.now() - checkedAt) > UPDATE_CHECK_MS) {
    checkedAt = Date.now();
    worker
      .then((registration) => registration.update())
      .catch(() => {
        checkedAt = 0;
      });
  }
}

addEventListener("appinstalled", cacheTheRest);
addEventListener("visibilitychange", cacheTheRest);
// Before the game hears of it, and begins a write.
addEventListener("visibilitychange", updateOnResume, { capture: true });
