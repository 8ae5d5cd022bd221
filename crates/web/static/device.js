// The clipboard, the share sheet, files and other pages.

/** Long enough for a slow disk to take a download. */
const DOWNLOAD_MS = 60_000;

/** @param {string} text */
export async function copy(text) {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  // A page over plain HTTP has only the old command, which copies what is selected.
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  const focused = document.activeElement;
  field.className = "unseen";
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  if (!isCopied) throw new Error("not copied");
}

/**
 * Fails if there is no share sheet, but not if the player closes it. A desktop's sheet has no Copy,
 * so it is not used.
 * @param {string} text
 */
export async function share(text) {
  if (!matchMedia("(pointer: coarse)").matches) throw new Error("a desktop");
  try {
    await navigator.share({ text });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  }
}

/** @param {string} url */
export function browse(url) {
  // With `noopener`, a window that opened could not be told from one that was blocked.
  const opened = open(url);
  if (opened) opened.opener = null;
  return opened !== null;
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  // With any other type, some browsers add an ending of their own to the name.
  const type = name.endsWith(".json")
    ? "application/json"
    : name.endsWith(".csv")
      ? "text/csv"
      : "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * The start of a file that the player chooses, or `undefined` if they choose none.
 * @param {number} mostBytes
 */
export async function pickFile(mostBytes) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  // Safari loses an input that is not in the page.
  document.body.append(input);
  await new Promise((done) => {
    input.onchange = input.oncancel = done;
    input.click();
  });
  input.remove();
  const file = input.files?.[0];
  return file && new Uint8Array(await file.slice(0, mostBytes).arrayBuffer());
}

/** @param {number} ms How long to wait beyond the next paint. */
export const afterPaint = (ms) =>
  new Promise((done) => {
    if (document.hidden) setTimeout(done, ms);
    else requestAnimationFrame(() => setTimeout(done, ms));
  });
