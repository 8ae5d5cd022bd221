// Times each input from the system's stamp on it to the frame that shows it, and every frame.
const times = { changed: [], framed: [], painted: [], frames: [] };
window.times = times;
let input = null;

for (const name of ["keydown", "pointerdown"]) {
  const note = (event) => {
    input = { at: event.timeStamp };
  };
  addEventListener(name, note, { capture: true });
}

new MutationObserver(() => {
  if (input === null) return;
  const { at } = input;
  input = null;
  times.changed.push(performance.now() - at);
  requestAnimationFrame(() => {
    times.framed.push(performance.now() - at);
    // A message is the first task after the frame's rendering.
    const channel = new MessageChannel();
    channel.port1.onmessage = () => times.painted.push(performance.now() - at);
    channel.port2.postMessage(null);
  });
}).observe(document.body, { subtree: true, attributeFilter: ["data-tile", "data-cell"] });

window.watchFrames = () => {
  let last = null;
  const onFrame = (now) => {
    if (last !== null) times.frames.push(now - last);
    last = now;
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
};
