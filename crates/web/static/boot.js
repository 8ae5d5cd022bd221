// Starts the page: the database opens while the wasm is on its way.

import { pinLinks } from "./site.js";
import { openStorage } from "./storage.js";
import init, { play, stepAside } from "./ui.js";

try {
  pinLinks();
  const loading = init();
  const playing = Promise.all([loading, openStorage(() => playing.then(stepAside))]).then(() =>
    play(crypto.getRandomValues(new BigUint64Array(1))[0]),
  );
  await playing;
} catch (error) {
  document.querySelector(".splash [hidden]")?.removeAttribute("hidden");
  throw error;
}
