// Shows the first screen, which came as HTML, as the wasm will draw it. It imports nothing, so that
// it runs as soon as it is here.

const DAY_MS = 86_400_000;

/** This file is in `app/BUILD/`, under the site's root. */
export const root = new URL("../../", import.meta.url);

export const currentPath = () =>
  location.pathname.slice(root.pathname.length).replace(/\/?(index\.html)?$/, "");

export function removeFirstScreen() {
  for (const element of document.querySelectorAll(".prerendered, #screens")) element.remove();
}

export function showFailure() {
  removeFirstScreen();
  document.querySelector(".failure[hidden]")?.removeAttribute("hidden");
}

/** The template for the player's date, on a page whose screen changes by the day. */
function todaysTemplate() {
  const screens = document.getElementById("screens");
  const { since = "", days = "" } = screens?.dataset ?? {};
  const now = new Date();
  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return screens?.children[Number(days[(today - Date.parse(since)) / DAY_MS])];
}

/** What frame.rs and pixels.rs will set for a new player. */
function setLook() {
  const { dataset, style } = document.documentElement;
  const dots = Math.max(1, Math.round(1.5 * devicePixelRatio));
  style.setProperty("--dot", `${1 / devicePixelRatio}px`);
  style.setProperty("--px", `${dots / devicePixelRatio}px`);
  dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}

const screen = document.querySelector(".prerendered");
const template = todaysTemplate();
// The service worker answers every route with Home's page.
if (screen?.getAttribute("data-route") !== currentPath()) removeFirstScreen();
else if (template) screen.innerHTML = template.textContent ?? "";
setLook();

// Only now is the rest asked for, or it would take the line from the first screen's own files.
const preloads = document.getElementById("preloads");
if (preloads instanceof HTMLTemplateElement) {
  document.head.append(document.importNode(preloads.content, true));
}
