// Starts the page: the database opens while the wasm is on its way.

import { afterPaint } from "./device.js";
import { showFailure } from "./first-screen.js";
import { moveToLastingName, pinLinks } from "./site.js";
import { openStorage } from "./storage.js";
import init, { play, stepAside } from "./ui.js";

try {
  pinLinks();
  await moveToLastingName();
  // The first screen goes first, even if the wasm is here already.
  const painted = document.querySelector(".prerendered") && afterPaint(0);
  const loading = Promise.all([init(), painted]);
  const playing = Promise.all([loading, openStorage(() => playing.then(stepAside))]).then(() =>
    play(crypto.getRandomValues(new BigUint64Array(1))[0]),
  );
  await playing;
} catch (error) {
  showFailure();
  throw error;
}
