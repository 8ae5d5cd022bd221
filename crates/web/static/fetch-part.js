// Fetches a part of the wasm, and its styles.
//
// The splitter gives what any set of parts shares a file of its own: dozens of small ones, each of which
// would cost a request. So a part's file holds its small ones, as custom sections.

/** @type {Map<string, Promise<unknown>>} */
const downloads = new Map();
/** @type {Map<string, WebAssembly.Module>} */
const partFiles = new Map();
const firstSheet = document.querySelector("link[data-part]");

/**
 * @param {string} file
 * @param {(address: URL) => Promise<unknown>} load Is tried again only if it has failed.
 */
function loadOnce(file, load) {
  const loading = downloads.get(file) ?? load(new URL(file, import.meta.url));
  downloads.set(file, loading);
  loading.catch(() => downloads.delete(file));
  return loading;
}

/** @param {URL} address */
async function replaceSheet({ href }) {
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  await new Promise((onload, onerror) => {
    firstSheet?.after(Object.assign(sheet, { onload, onerror }));
  });
  firstSheet?.remove();
}

/** @param {string} part */
export async function fetchPart(part) {
  // A page comes with the styles of its own screen alone, unless those have failed too.
  const hasStyles =
    getComputedStyle(document.documentElement).getPropertyValue("--page") &&
    ["reader", "boards", "words", firstSheet?.getAttribute("data-part")].includes(part);
  await Promise.all([
    hasStyles || loadOnce("ui.css", replaceSheet),
    loadOnce(`${part}.wasm`, async (address) => {
      partFiles.set(part, await WebAssembly.compileStreaming(fetch(address)));
    }),
  ]);
}

/**
 * What the splitter's loader calls in place of `fetch`.
 * @param {URL} address
 */
export async function fetchChunk(address) {
  const name = address.pathname.split("/").at(-1) ?? "";
  for (const file of partFiles.values()) {
    const [bytes] = WebAssembly.Module.customSections(file, name);
    if (bytes) return new Response(bytes, { headers: { "content-type": "application/wasm" } });
  }
  return fetch(address);
}
