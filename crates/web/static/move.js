// Takes what was played at a host's IP address along to its `.local` name. The two share no storage,
// so it travels in the address's fragment, which a browser sends to nobody.

import { answer, completion, withDatabase } from "./storage.js";

/**
 * @param {BlobPart} bytes
 * @param {GenericTransformStream} stream
 */
const through = (bytes, stream) => new Response(new Blob([bytes]).stream().pipeThrough(stream));

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<{ save?: string, lines: string[] }>}
 */
async function read(transaction) {
  const [save, pieces] = await Promise.all([
    answer(transaction.objectStore("files").get("save")),
    answer(transaction.objectStore("history").getAll()),
  ]);
  return { save, lines: pieces.join("").split("\n").filter(Boolean) };
}

/** The save and the history as text for a fragment, or nothing if there is no save. */
export async function pack() {
  const stored = await withDatabase((database) => read(database.transaction(["files", "history"])));
  if (!stored.save) return "";
  const bytes = await through(JSON.stringify(stored), new CompressionStream("gzip")).arrayBuffer();
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}

/**
 * Adds the finished games that are missing here. The save, with its player, is taken only if there
 * is none. So doing it again changes nothing.
 * @param {string} packed
 * @param {string} from The origin that packed it, by which its save names the server.
 */
export async function unpack(packed, from) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  /** @type {{ save: string, lines: string[] }} */
  const brought = await through(bytes, new DecompressionStream("gzip")).json();
  await withDatabase(async (database) => {
    const transaction = database.transaction(["files", "history"], "readwrite");
    const here = await read(transaction);
    if (!here.save) {
      transaction.objectStore("files").put(brought.save.replaceAll(from, location.origin), "save");
    }
    // A history has one header.
    const known = new Set(here.lines);
    const missing = brought.lines.slice(known.size ? 1 : 0).filter((line) => !known.has(line));
    if (missing.length) transaction.objectStore("history").add(`${missing.join("\n")}\n`);
    await completion(transaction);
  });
}
