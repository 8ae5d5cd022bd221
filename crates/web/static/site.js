// Where this page is, and its service worker.

import { currentPath, root } from "./first-screen.js";

/** The address that was opened, if it carries a challenge or an invitation. */
let link = new URLSearchParams(location.search).has("code") ? location.href : undefined;

/** @type {(registration: ServiceWorkerRegistration) => void} */
let setWorker;
/** @type {Promise<ServiceWorkerRegistration>} */
const worker = new Promise((resolve) => {
  setWorker = resolve;
});
let hasAskedForTheRest = false;

/** @param {string} path */
export const addressOf = (path) => new URL(path, root).href;

/** The server that this page names, or nothing. */
export function serverAddress() {
  const named = document.querySelector("meta[name=mikla-server]")?.getAttribute("content");
  return named === "here" ? root.href : (named ?? "");
}

export function takeLink() {
  const taken = link?.replace("/index.html", "");
  link = undefined;
  // A reload must not follow it again.
  if (taken) history.replaceState(history.state, "", addressOf(currentPath()));
  return taken;
}

/** Relative addresses in the head would move with the address bar. */
export function pinLinks() {
  for (const element of document.querySelectorAll("link")) {
    if (["manifest", "icon", "apple-touch-icon"].includes(element.rel)) {
      element.setAttribute("href", element.href);
    }
  }
}

/** @param {boolean} isBusy A part of the wasm is on its way. */
export function setBusy(isBusy) {
  document.documentElement.classList.toggle("busy", isBusy);
}

/** Never settles where there can be no service worker. The games work without one. */
async function register() {
  try {
    await navigator.serviceWorker.register(addressOf("sw.js"));
    const registration = await navigator.serviceWorker.ready;
    registration.active?.postMessage({ started: import.meta.url });
    return registration;
  } catch {
    return /** @type {Promise<never>} */ (new Promise(() => {}));
  }
}

/** Called after the first paint, so that its downloads hold nothing up. */
export function startWorker() {
  register().then(setWorker);
}

/** Has the service worker fetch what the other games need offline. */
export function cacheTheRest() {
  if (hasAskedForTheRest) return;
  hasAskedForTheRest = true;
  worker.then((registration) => registration.active?.postMessage({ wantsTheRest: true }));
}

/** @type {(Event & { prompt(): void }) | undefined} Only Chromium has such an offer. */
let installOffer;

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** False if only the browser's own menu can install the page. */
export function install() {
  const offer = installOffer;
  installOffer = undefined;
  offer?.prompt();
  return offer !== undefined;
}

addEventListener("beforeinstallprompt", (event) => {
  installOffer = /** @type {typeof installOffer} */ (event);
});
addEventListener("appinstalled", cacheTheRest);
addEventListener("visibilitychange", cacheTheRest);
