// Shows the first screen, which came as HTML, as the wasm will draw it.

const DAY_MS = 86_400_000;

/** This file is in `app/BUILD/`, under the site's root. */
export const root = new URL("../../", import.meta.url);

export const linkCode = new URLSearchParams(location.search).get("code");

export const currentPath = () =>
  location.pathname.slice(root.pathname.length).replace(/\/?(index\.html)?$/, "");

/** Whether the page was reloaded or gone back to, and not opened by a link or a bookmark. */
export const isReturning = () =>
  performance
    .getEntriesByType("navigation")
    .some((entry) => "type" in entry && entry.type !== "navigate");

/** @param {boolean} isBusy A part of the wasm is on its way. */
export function setBusy(isBusy) {
  document.documentElement.classList.toggle("busy", isBusy);
}

/** @param {string} within */
const fieldsIn = (within) =>
  /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(`${within} form input[name]`)]);

/** The live screen is drawn next, and takes over what was typed and how far the help was read. */
export function removeFirstScreen() {
  const [fields, focused] = [fieldsIn(".prerendered"), document.activeElement];
  const helpTop = document.querySelector(".prerendered [open] .sheet-body")?.scrollTop;
  for (const element of document.querySelectorAll(".prerendered, #screens")) element.remove();
  setBusy(false);
  const takeOver = () => {
    for (const live of fieldsIn(".screen")) {
      const field = fields.find((it) => it.name === live.name);
      if (!field?.value && field !== focused) continue;
      live.value = field?.value ?? "";
      live.dispatchEvent(new InputEvent("input", { bubbles: true }));
      if (field === focused) live.focus();
    }
    const help = document.querySelector("dialog[open]");
    if (!help || helpTop === undefined) return;
    for (const animation of help.getAnimations({ subtree: true })) animation.finish();
    help.querySelector(".sheet-body")?.scrollTo(0, helpTop);
  };
  // After what the live screen does once it is mounted.
  queueMicrotask(() => queueMicrotask(takeOver));
}

/** What the last visit left of the save, which has yet to be read. */
function lastVisit() {
  try {
    /** @type {{ theme?: string, language?: string, hadHelp?: boolean }} */
    const visit = JSON.parse(localStorage.getItem("visit") ?? "{}");
    return visit;
  } catch {
    return {};
  }
}

function rememberVisit() {
  if (!document.querySelector("body > .screen")) return;
  const { dataset, lang } = document.documentElement;
  const hadHelp = lastVisit().hadHelp || firstHelp !== null;
  try {
    localStorage.setItem(
      "visit",
      JSON.stringify({ theme: dataset.theme, language: lang, hadHelp }),
    );
  } catch {
    // The next first screen is then a new player's.
  }
}

export function showFailure() {
  removeFirstScreen();
  document.querySelector(".failure[hidden]")?.removeAttribute("hidden");
  addEventListener("online", () => location.reload());
}

/** Which of the page's screens is the visitor's: that of their date, or of their invitation. */
function ownCase() {
  const { since, days = "", byCode } = document.getElementById("screens")?.dataset ?? {};
  if (byCode !== undefined) return linkCode?.length ?? 0;
  const now = new Date();
  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return (since && days[(today - Date.parse(since)) / DAY_MS]) ?? 0;
}

function ownScreen() {
  const all = [...document.querySelectorAll(`[data-case="${ownCase()}"]`)];
  const inLanguage = (/** @type {string} */ tag) =>
    all.find((it) => it.getAttribute("lang") === tag.split("-")[0]);
  return [lastVisit().language ?? "", ...navigator.languages, "en"].map(inLanguage).find(Boolean);
}

/** What frame.rs and pixels.rs will set. */
function setLook() {
  const { dataset, style } = document.documentElement;
  const dots = Math.max(1, Math.round(1.5 * devicePixelRatio));
  style.setProperty("--dot", `${1 / devicePixelRatio}px`);
  style.setProperty("--px", `${dots / devicePixelRatio}px`);
  const isDark = matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = lastVisit().theme ?? (isDark ? "dark" : "light");
}

const firstScreen = document.querySelector(".prerendered");
const own = ownScreen();
// The service worker answers every route with Home's page, and a reload brings back another screen.
if (!own || firstScreen?.getAttribute("data-route") !== currentPath() || isReturning()) {
  removeFirstScreen();
  setBusy(true);
} else if (own !== firstScreen) {
  firstScreen.innerHTML = own.textContent ?? "";
  firstScreen.setAttribute("lang", own.getAttribute("lang") ?? "");
}
setLook();

/** A link to a game opens another puzzle than the one that is shown. */
export const isPlaceholder = linkCode !== null && currentPath() !== "together";
if (isPlaceholder) setBusy(true);

const firstHelp = document.querySelector(".prerendered dialog");
if (firstHelp instanceof HTMLDialogElement && !lastVisit().hadHelp) firstHelp.showModal();
else firstHelp?.remove();

addEventListener("visibilitychange", rememberVisit);
