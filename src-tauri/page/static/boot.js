let hasStopped = false;

/** The shell logs it. After a trap the wasm's state is broken, so the shell loads the page again. */
function report(error, isFatal = error instanceof WebAssembly.RuntimeError) {
  if (hasStopped) return;
  hasStopped = isFatal;
  const cause = [error, error?.stack].filter(Boolean).join("\n");
  window.__TAURI__.core.invoke("page_error", { cause, isFatal }).catch(console.error);
}
addEventListener("error", (event) => report(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => report(event.reason));
// Only Android's activity hears of a web view's crash (MainActivity.kt).
const crash = window.MiklaActivity?.takeCrash();
if (crash) report(crash, true);

// The wasm is fetched and compiled while its glue loads, not after.
const wasm = WebAssembly.compileStreaming(fetch("/ui_bg.wasm"));
// So is the font unpacked.
document.fonts.load("700 1em Inter");
const { default: init } = await import("./ui.js");
init({ module_or_path: wasm }).catch((error) => report(error, true));
