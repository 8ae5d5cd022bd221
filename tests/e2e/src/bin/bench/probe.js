// Notes when each input changed the page and was painted, and times every frame.
// An event's own stamp is not used: WebKitGTK's can lie after the handling of the event.
window.probe = { inputs: [], frames: [] };
let waiting = [];

for (const name of ["keydown", "pointerdown"]) {
  const note = (event) => {
    const input = { cell: event.target.closest("[data-cell]"), times: [] };
    probe.inputs.push(input.times);
    waiting.push(input);
  };
  addEventListener(name, note, { capture: true });
}

new MutationObserver((changes) => {
  const isShown = ({ cell }) => cell === null || changes.some(({ target }) => target === cell);
  const shown = waiting.filter(isShown);
  if (shown.length === 0) return;
  waiting = waiting.filter((input) => !shown.includes(input));
  const stamp = () => {
    for (const { times } of shown) times.push(Date.now());
  };
  stamp();
  requestAnimationFrame(() => {
    stamp();
    // A message is the first task after the frame's rendering.
    const channel = new MessageChannel();
    channel.port1.onmessage = stamp;
    channel.port2.postMessage(null);
  });
}).observe(document.body, { subtree: true, attributeFilter: ["data-tile", "data-cell"] });

window.watchFrames = () => {
  let last = null;
  const onFrame = (now) => {
    if (last !== null) probe.frames.push(now - last);
    last = now;
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
};
