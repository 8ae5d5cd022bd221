// Keeps the keys and presses that come before the wasm is ready, and replays them on the live screen.

import { isPlaceholder, setBusy } from "./first-screen.js";

/** Far more than fills a board. */
const MOST = 200;
/** As in guard.rs. */
const DOUBLE_MS = 400;
const TYPING = /^(\S|Backspace|Delete|Enter)$/u;

/** @type {({ key: string } | { control: string })[]} */
const waiting = [];
let isHeld = true;
let isRecording = true;
let hasClosedHelp = false;
let helpPressedAt = -DOUBLE_MS;

/** @param {(typeof waiting)[number]} input */
function record(input) {
  const isEarly = document.querySelector("body > .screen") === null;
  if (isEarly) setBusy(true);
  if (waiting.length < MOST && !(isEarly && isPlaceholder)) waiting.push(input);
}

/** False if it was not open. */
function closeHelp() {
  const help = document.querySelector(".prerendered dialog");
  hasClosedHelp ||= help !== null;
  help?.remove();
  return help !== null;
}

/**
 * What stays the same of a control from the page's HTML to the live screen.
 * @param {Element} control
 */
const nameOf = (control) =>
  control.getAttribute("aria-label") ?? (control.querySelector("strong") ?? control).textContent;

/** @param {KeyboardEvent} event */
function recordKey(event) {
  if (!isRecording) return;
  // Windows reports AltGr as Ctrl and Alt together.
  const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
  const isOnControl = event.key === "Enter" && document.activeElement?.matches("button");
  const isInForm = document.activeElement?.matches(".prerendered form input");
  if (event.key === "Escape") closeHelp();
  if (!event.isTrusted || isShortcut || isOnControl || isInForm || !TYPING.test(event.key)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (closeHelp() && event.key === "Enter") return;
  record({ key: event.key });
}

/** @param {MouseEvent} event */
function recordPress({ target, detail, timeStamp }) {
  if (!isRecording || !(target instanceof Element)) return;
  if (target.matches(".prerendered .sheet-scrim, .prerendered dialog :is(button, button *)")) {
    closeHelp();
    helpPressedAt = timeStamp;
  }
  // The second half of a double tap would land on the keypad.
  if (timeStamp - helpPressedAt < DOUBLE_MS) return;
  const control = target.closest(".prerendered :is(button, [type=radio])");
  if (!control) return;
  const key = control.getAttribute("data-key");
  if (key) {
    record({ key });
    // Or the next real Enter would press it again.
    if (detail > 0 && control instanceof HTMLElement) control.blur();
    return;
  }
  const name = nameOf(control) ?? "";
  // A control that does not answer gets pressed again, and is meant once.
  if (!waiting.some((input) => "control" in input && input.control === name)) {
    record({ control: name });
  }
}

/**
 * A scripted key has no default action, so that is done here too.
 * @param {string} key
 */
function pressKey(key) {
  const event = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
  if (!(document.activeElement ?? document.body).dispatchEvent(event)) return;
  const focused = document.activeElement;
  if (focused instanceof HTMLButtonElement && key === "Enter") focused.click();
  if (!(focused instanceof HTMLInputElement && focused.type === "text")) return;
  if (key === "Enter") return focused.form?.requestSubmit();
  if (key === "Backspace") focused.value = focused.value.slice(0, -1);
  else if (key !== "Delete") focused.value += key;
  focused.dispatchEvent(new InputEvent("input", { bubbles: true }));
}

/** @param {string} name */
function pressControl(name) {
  if (document.querySelector("dialog[open]")) return;
  const controls = document.querySelectorAll(".screen :is(button, input)");
  const control = [...controls].find((control) => nameOf(control) === name);
  if (control instanceof HTMLElement) control.click();
}

export const isHelpDismissed = () => hasClosedHelp || waiting.some((input) => "key" in input);

/** A press has asked for code that has yet to come, and the keys that follow are for that. */
export function holdInput() {
  [isHeld, isRecording] = [true, true];
}

/** Keys are recorded until the last is replayed, so that none overtakes another. */
export async function replayEarlyInput() {
  isHeld = false;
  while (waiting.length > 0) {
    // The core answers each input before the next.
    await new Promise((done) => setTimeout(done));
    if (isHeld) return;
    const input = waiting.shift();
    if (input && "key" in input) pressKey(input.key);
    else if (input) pressControl(input.control);
  }
  [isRecording, hasClosedHelp] = [isHeld, false];
}

addEventListener("keydown", recordKey, { capture: true });
addEventListener("click", recordPress, { capture: true });
// The press on the form's button is what is replayed.
document
  .querySelector(".prerendered")
  ?.addEventListener("submit", (event) => event.preventDefault());
