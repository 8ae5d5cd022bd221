// The wasm is fetched and compiled while its glue loads, not after.
const wasm = fetch("/ui_bg.wasm");
// So is the font unpacked.
document.fonts.load("700 1em Inter");
const { default: init } = await import("./ui.js");
init({ module_or_path: wasm });
