// The save and the history in IndexedDB. docs/web.md describes the layout.
//
// A tab signs its name in the transaction in which it reads the save, and each later write checks
// the name in its own transaction. So only the tab that opened last can write.

/** The version of the layout. The save and the history name their own formats. */
const VERSION = 1;
const STORES = ["files", "history"];
/** A database that does not answer must not keep the games from starting. */
const OPEN_TIMEOUT_MS = 4_000;
/** The errors that say why there is no storage. After any other, the save may well be there. */
const TROUBLES = new Map([
  ["VersionError", "newer"],
  ["QuotaExceededError", "full"],
  ["SecurityError", "blocked"],
  ["InvalidStateError", "blocked"],
]);

const tab = crypto.getRandomValues(new Uint32Array(4)).join("-");
const tabs = new BroadcastChannel("mikla");

/** @type {IDBDatabase | undefined} */
let connection;
/** @type {string | undefined} Why the save has not been read. */
let trouble = "unread";
/** @type {string | undefined} The save as this tab found it. */
let save;
/** @type {unknown} The tab that had signed then. */
let earlierOwner;
/** @type {string | undefined} */
let storedHistory;
/** @type {Map<string, string>} Damaged texts by their new names, until they are written. */
const aside = new Map();
/** @type {string | undefined} What replaces a damaged history. */
let salvaged;
let hasAskedToPersist = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction */
export const completion = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });

/** @param {unknown} error */
function troubleOf(error) {
  if (!(error instanceof DOMException)) return undefined;
  // Chromium has no name of its own for a site that may store nothing.
  return /denied permission/.test(error.message) ? "blocked" : TROUBLES.get(error.name);
}

/** @returns {Promise<IDBDatabase>} */
async function connect() {
  const request = indexedDB.open("mikla", VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files");
    request.result.createObjectStore("history", { autoIncrement: true });
  };
  const late = new Promise((_, reject) => setTimeout(reject, OPEN_TIMEOUT_MS));
  const opened = await Promise.race([answer(request), late]);
  opened.onversionchange = () => opened.close();
  return opened;
}

/**
 * Runs a job, and once more on a new connection if it fails: Safari closes one that is idle.
 * @template T
 * @param {(database: IDBDatabase) => Promise<T>} job
 */
export async function withDatabase(job) {
  if (connection) {
    try {
      return await job(connection);
    } catch {
      connection?.close();
      connection = undefined;
    }
  }
  connection = await connect();
  return job(connection);
}

/** @param {IDBDatabase} database */
async function readAndSign(database) {
  const transaction = database.transaction("files", "readwrite");
  const files = transaction.objectStore("files");
  const signed = completion(transaction).then(
    () => tabs.postMessage(tab),
    () => {},
  );
  const [stored, owner] = await Promise.all([answer(files.get("save")), answer(files.get("tab"))]);
  files.put(tab, "tab");
  save = stored === undefined ? undefined : String(stored);
  earlierOwner = owner;
  await signed;
}

/** Never fails: with no storage the games still play. */
export async function readSave() {
  try {
    await withDatabase(readAndSign);
    trouble = undefined;
  } catch (error) {
    trouble = troubleOf(error) ?? "unread";
  }
}

/** @param {() => void} onTaken Called when a later tab has taken the save over. */
export async function openStorage(onTaken) {
  await readSave();
  const isStillOurs = (/** @type {IDBDatabase} */ database) =>
    isOurs(database.transaction("files").objectStore("files"));
  tabs.onmessage = async () => {
    if (!trouble && !(await withDatabase(isStillOurs))) onTaken();
  };
}

/** @param {IDBObjectStore} files */
async function isOurs(files) {
  const owner = await answer(files.get("tab"));
  // With the storage full, this tab could not sign. It may still, if nobody has written since.
  if (owner === earlierOwner) return (await answer(files.get("save"))) === save;
  // With no owner, the site's data was cleared under this tab.
  return owner === tab || owner === undefined;
}

export const storedSave = () => save;

export const isSaveUnread = () => trouble === "unread";

/** The whole log, or `undefined` if there is none. */
export async function readHistory() {
  if (trouble && !isSaveUnread()) return undefined;
  const pieces = await withDatabase(async (database) =>
    answer(database.transaction("history").objectStore("history").getAll()),
  );
  storedHistory = pieces.join("") || undefined;
  return storedHistory;
}

/**
 * @param {string} name
 * @param {string} text
 */
function setAside(name, text) {
  const keptAs = `${name}.damaged-${Date.now()}`;
  aside.set(keptAs, text);
  return keptAs;
}

export const setSaveAside = () => setAside("save", save ?? "");

/** @param {string} readable */
export function setHistoryAside(readable) {
  salvaged = readable;
  return setAside("history", storedHistory ?? "");
}

/**
 * Writes all or nothing. Fails with `full`, `blocked`, `taken`, `newer` or `other`.
 * @param {string} text The save.
 * @param {string} header The first line of a history.
 * @param {string} lines Results to add to the history.
 */
export async function commit(text, header, lines) {
  if (trouble) throw trouble;
  try {
    const [, wasRepairing] = await withDatabase(async (database) => {
      const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
      return Promise.all([completion(transaction), write(transaction, text, header, lines)]);
    });
    if (wasRepairing) {
      aside.clear();
      salvaged = undefined;
    }
  } catch (error) {
    throw error === "taken" ? error : (troubleOf(error) ?? "other");
  }
  if (lines !== "") askToPersist();
}

/** Not before a game is finished, since Firefox puts the question to the player. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/**
 * @param {IDBTransaction} transaction
 * @param {string} text
 * @param {string} header
 * @param {string} lines
 */
async function write(transaction, text, header, lines) {
  const [files, log] = [transaction.objectStore("files"), transaction.objectStore("history")];
  if (!(await isOurs(files))) throw "taken";
  const isEmpty = lines !== "" && (await answer(log.openKeyCursor())) === null;
  for (const [name, damaged] of aside) files.put(damaged, name);
  if (salvaged !== undefined) {
    log.clear();
    log.add(salvaged);
  }
  if (lines !== "") log.add(isEmpty ? header + lines : lines);
  files.put(tab, "tab");
  files.put(text, "save");
  return aside.size > 0;
}
