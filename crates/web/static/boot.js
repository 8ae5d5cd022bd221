// Starts the page: the database opens while the wasm is on its way.

import { afterPaint } from "./device.js";
import { fetchPart } from "./fetch-part.js";
import { currentPath, showFailure } from "./first-screen.js";
import { moveToLastingName, pinLinks } from "./site.js";
import { openStorage, storedSave } from "./storage.js";
import * as ui from "./ui.js";

try {
  await moveToLastingName();
  // The first screen goes first, even if the wasm is here already.
  if (document.querySelector(".prerendered")) await afterPaint(0);
  const opening = openStorage(() => playing.then(ui.stepAside));
  /** @type {Promise<void>} */
  const playing = Promise.all([
    ui.default(),
    fetchPart(currentPath() || "home"),
    opening.then(() => (storedSave() ? fetchPart("reader") : undefined)),
  ]).then(() => {
    pinLinks();
    return ui.play(crypto.getRandomValues(new BigUint64Array(1))[0]);
  });
  await playing;
} catch (error) {
  showFailure();
  throw error;
}
