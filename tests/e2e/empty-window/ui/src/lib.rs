use sycamore::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ["window", "__TAURI__", "core"])]
extern "C" {
    fn invoke(command: &str);
}

#[wasm_bindgen(start)]
fn start() {
    sycamore::render(|| view! { p(class="screen") { "Empty" } });
    invoke("ready");
}
