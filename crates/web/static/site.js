// Where this page is, and what it asks of its browser.

import { currentPath, isReturning, linkCode, root } from "./first-screen.js";
import { pack, unpack } from "./move.js";

/** A lesson comes in the fragment, which no server is sent. */
const hasLesson = () => location.hash.startsWith("#code=");

/** The address that was opened, if it carries a challenge, an invitation or a lesson. */
let link = linkCode === null ? undefined : location.href.split("#")[0];
if (hasLesson()) link = location.href;

// A link to the page that is open loads nothing.
addEventListener("hashchange", () => hasLesson() && location.reload());

/** @param {string} path */
export const addressOf = (path) => new URL(path, root).href;

/** The server that this page names, or nothing. */
export function serverAddress() {
  const named = document.querySelector("meta[name=mikla-server]")?.getAttribute("content");
  return named === "here" ? root.href : (named ?? "");
}

/** A phone that can look a `.local` name up has nearly always done so by then. */
const LOOKUP_MS = 3_000;
/** How many look-ups a phone gets that has its games at that name. */
const KNOWN_LOOKUPS = 4;
const CARRIED = "#carried=";
/** Firefox's limit, which is the lowest. */
const MAX_ADDRESS_LENGTH = 1_000_000;

/** @param {Location | URL} site */
const isByNumber = (site) => site.protocol === "http:" && /^(?!127\.)[\d.]+$/.test(site.hostname);

/** @param {string} site */
const about = async (site) =>
  (await fetch(`${site}/v1/about`, { signal: AbortSignal.timeout(LOOKUP_MS) })).json();

/**
 * @param {string} site
 * @param {string} database
 * @param {number} lookups
 * @returns {Promise<boolean>}
 */
async function answersAt(site, database, lookups) {
  const pause = new Promise((resolve) => setTimeout(resolve, LOOKUP_MS));
  if ((await about(site).catch(() => ({}))).database === database) return true;
  return lookups > 1 && pause.then(() => answersAt(site, database, lookups - 1));
}

async function leaveNumber() {
  // A reload in a room must not make the guest another player.
  if (isReturning() && currentPath() === "together") return;
  const { local_address: lasting, database } = await about(location.origin);
  const lookups = localStorage.getItem("moved") === lasting ? KNOWN_LOOKUPS : 1;
  if (!lasting || !(await answersAt(lasting, database, lookups))) return;
  const packed = await pack();
  // The fragment has room for the games or for a lesson.
  if (packed && hasLesson()) return;
  const fragment = packed ? CARRIED + packed : location.hash;
  const address = lasting + location.pathname + location.search + fragment;
  if (address.length > MAX_ADDRESS_LENGTH) return;
  localStorage.setItem("moved", lasting);
  // The page there takes games only from an address like this one.
  document.head.append(
    Object.assign(document.createElement("meta"), { name: "referrer", content: "origin" }),
  );
  location.replace(address);
  await new Promise(() => {});
}

async function takeCarried() {
  const packed = location.hash.slice(CARRIED.length);
  history.replaceState(history.state, "", location.pathname + location.search);
  const from = new URL(document.referrer);
  if (location.hostname.endsWith(".local") && isByNumber(from) && from.port === location.port) {
    await unpack(packed, from.origin);
  }
}

/**
 * A hosting app's IP address changes, and a browser keeps saves by address. So a page that was opened
 * by number moves to the host's `.local` name. If the look-up fails, it plays where it is, and takes
 * those games along at the next visit.
 */
export async function moveToLastingName() {
  try {
    if (isByNumber(location)) await leaveNumber();
    else if (location.hash.startsWith(CARRIED)) await takeCarried();
  } catch {
    // It is not a Mikla server, or the browser allows no storage. The games play here.
  }
}

export function takeLink() {
  const taken = link?.replace("/index.html", "");
  link = undefined;
  // A reload must not follow it again.
  if (taken) history.replaceState(history.state, "", addressOf(currentPath()));
  return taken;
}

/**
 * @param {string | undefined} code
 * @param {string} server
 */
export function namePlace(code, server) {
  if ((code ?? null) === new URLSearchParams(location.search).get("code")) return;
  const elsewhere = `${server}/` === root.href ? "" : `&server=${server}`;
  const query = code ? `?code=${code}${elsewhere}` : "";
  history.replaceState(history.state, "", addressOf(currentPath() + query));
}

export const userAgent = () => navigator.userAgent;

/** @param {boolean} isAsking */
export function askBeforeLeaving(isAsking) {
  window.onbeforeunload = isAsking ? (event) => event.preventDefault() : null;
}

/** Relative addresses in the head would move with the address bar. */
export function pinLinks() {
  for (const element of document.querySelectorAll("link")) {
    if (["manifest", "icon", "apple-touch-icon"].includes(element.rel)) {
      element.setAttribute("href", element.href);
    }
  }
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
