// Shows the first screen, which came as HTML, as the wasm will draw it.

const DAY_MS = 86_400_000;

/** This file is in `app/BUILD/`, under the site's root. */
export const root = new URL("../../", import.meta.url);

export const currentPath = () =>
  location.pathname.slice(root.pathname.length).replace(/\/?(index\.html)?$/, "");

/** @param {string} within */
const fieldsIn = (within) =>
  /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll(`${within} form input[name]`)]);

/** The live screen is drawn next, and takes over what was typed and how far the help was read. */
export function removeFirstScreen() {
  const [fields, focused] = [fieldsIn(".prerendered"), document.activeElement];
  const helpTop = document.querySelector(".prerendered [open] .sheet-body")?.scrollTop;
  for (const element of document.querySelectorAll(".prerendered, #screens")) element.remove();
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

/** Numble's help is for a first visit, and the save that would say so has yet to be read. */
function isFirstNumble() {
  try {
    const isFirst = !localStorage.getItem("numble");
    localStorage.setItem("numble", "seen");
    return isFirst;
  } catch {
    return true;
  }
}

export function showFailure() {
  removeFirstScreen();
  document.querySelector(".failure[hidden]")?.removeAttribute("hidden");
}

/** Which of the page's screens is the visitor's: that of their date, or of their invitation. */
function ownCase() {
  const { since, days = "", byCode } = document.getElementById("screens")?.dataset ?? {};
  if (byCode !== undefined) return new URLSearchParams(location.search).get("code")?.length ?? 0;
  const now = new Date();
  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return (since && days[(today - Date.parse(since)) / DAY_MS]) ?? 0;
}

function ownScreen() {
  const all = [...document.querySelectorAll(`[data-case="${ownCase()}"]`)];
  const inLanguage = (/** @type {string} */ tag) =>
    all.find((it) => it.getAttribute("lang") === tag.split("-")[0]);
  return [...navigator.languages, "en"].map(inLanguage).find(Boolean);
}

/** What frame.rs and pixels.rs will set for a new player. */
function setLook() {
  const { dataset, style } = document.documentElement;
  const dots = Math.max(1, Math.round(1.5 * devicePixelRatio));
  style.setProperty("--dot", `${1 / devicePixelRatio}px`);
  style.setProperty("--px", `${dots / devicePixelRatio}px`);
  dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}

const firstScreen = document.querySelector(".prerendered");
const own = ownScreen();
// The service worker answers every route with Home's page.
if (!own || firstScreen?.getAttribute("data-route") !== currentPath()) removeFirstScreen();
else if (own !== firstScreen) {
  firstScreen.innerHTML = own.textContent ?? "";
  firstScreen.setAttribute("lang", own.getAttribute("lang") ?? "");
}
setLook();

const firstHelp = document.querySelector(".prerendered dialog");
if (firstHelp instanceof HTMLDialogElement && isFirstNumble()) firstHelp.showModal();
else firstHelp?.remove();
