// Notifications, and the subscription through which the server sends them to a closed page.

import { worker } from "./offline.js";
import { notPermitted, subscribed } from "./ui.js";

const CALL_IN_TITLE = /^● .*? · /;

/** @type {Promise<unknown>} The player's answer comes first, and then one change at a time. */
let lastChange = Promise.resolve();

/** An iPhone has it only in an installed page, and no browser over plain HTTP. */
export const canPush = () => "PushManager" in window && "Notification" in window;

const isPermitted = () => window.Notification?.permission === "granted";

export function askToNotify() {
  // At once, since a browser asks only in answer to a press.
  const answer = Notification.requestPermission();
  lastChange = Promise.all([lastChange, answer]).then(() => isPermitted() || notPermitted());
}

/**
 * Calls the player back to a hidden tab: in its title, and by a notification if that is allowed.
 * @param {string} title
 * @param {string} body
 * @param {string} link Only a slow match has one, and its news is in the title already.
 */
export function notify(title, body, link) {
  if (!link) {
    document.title = `● ${title} · ${document.title.replace(CALL_IN_TITLE, "")}`;
    const restore = () => {
      document.title = document.title.replace(CALL_IN_TITLE, "");
    };
    addEventListener("visibilitychange", restore, { once: true });
  }
  // A phone shows only those of a service worker.
  if (isPermitted()) worker.then(({ active }) => active?.postMessage({ title, body, link }));
}

/** @param {string} key The server's, in base64url. */
async function subscriptionFor(key) {
  const { pushManager } = await worker;
  const bytes = atob(key.replaceAll("-", "+").replaceAll("_", "/"));
  const applicationServerKey = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  const known = await pushManager.getSubscription();
  const knownKey = new Uint8Array(known?.options.applicationServerKey ?? new ArrayBuffer(0));
  if (known && knownKey.join() === applicationServerKey.join()) return known;
  await known?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** @param {string} question */
export function subscribe(question) {
  /** @type {{ key: string, times: string[][] }} */
  const { key, times: local } = JSON.parse(question);
  lastChange = lastChange
    .then(async () => {
      // The player may have withdrawn the permission in the browser's settings.
      if (!isPermitted()) {
        notPermitted();
        return "";
      }
      const times = local.map((pair) => pair.map((time) => new Date(time).getTime()));
      return JSON.stringify({ subscription: await subscriptionFor(key), times });
    })
    .then(subscribed, () => subscribed(""));
}

export function unsubscribe() {
  lastChange = lastChange
    .then(async () => (await (await worker).pushManager.getSubscription())?.unsubscribe())
    .catch(() => {});
}
