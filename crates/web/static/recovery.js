// After a trap the wasm's state is broken, so the page is loaded again. The save has the game.

import { root } from "./first-screen.js";

/** This many stops within that time are no accident, so the player is told. */
const REPEATS = 3;
const WITHIN_MS = 60_000;

let hasStopped = false;

/** @returns {{ at: number, cause: string }[]} Those of this tab, which a reload keeps. */
const recentStops = () =>
  JSON.parse(sessionStorage.getItem("stops") ?? "[]").filter(
    (/** @type {{ at: number }} */ stop) => Math.abs(Date.now() - stop.at) < WITHIN_MS,
  );

/** @param {string} cause */
function tell(cause) {
  const notices = [...document.querySelectorAll("template.stopped")];
  const notice = notices.find((it) => it.getAttribute("lang") === document.documentElement.lang);
  const template = /** @type {HTMLTemplateElement} */ (notice ?? notices[0]);
  template.content.querySelector("pre")?.append(cause.split("\n", 2).join("\n"));
  template.content.querySelector("a")?.setAttribute("href", root.href);
  document.body.replaceChildren(template.content);
}

/** @param {unknown} error */
function recover(error) {
  if (hasStopped || !(error instanceof WebAssembly.RuntimeError)) return;
  hasStopped = true;
  const cause = `${error}\n${error.stack}`;
  try {
    const stops = [...recentStops(), { at: Date.now(), cause }];
    sessionStorage.setItem("stops", JSON.stringify(stops));
    window.onbeforeunload = null;
    if (stops.length < REPEATS) return location.reload();
  } catch {
    // With no storage a repeat could not be counted, and a reload would lose the game.
  }
  tell(cause);
}

addEventListener("error", (event) => recover(event.error));
addEventListener("unhandledrejection", (event) => recover(event.reason));
try {
  // The reload has cleared the console.
  for (const { cause } of recentStops()) console.warn("Mikla stopped:", cause);
} catch {
  // The browser allows no storage.
}
