//! The way to the shell: its Tauri commands.
//!
//! Events and Views go as postcard's bytes, which are quicker to read than JSON. Both ends are one
//! build.

use js_sys::{Array, Object, Reflect, Uint8Array};
use mikla_core::app::{Event, Now, View};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ["window", "__TAURI__", "core"])]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn invoke(command: &str, arguments: Object) -> Result<JsValue, JsValue>;

    type Channel;

    #[wasm_bindgen(constructor)]
    fn new(on_message: &JsValue) -> Channel;
}

/// Asks for the Views that answer no Event of ours.
pub async fn connect(take: fn(View)) -> Result<(), JsValue> {
    let on_message = Closure::<dyn Fn(JsValue) -> Result<(), JsValue>>::new(move |bytes| {
        view_in(&bytes).map(take)
    });
    call("connect", "views", &Channel::new(&on_message.into_js_value())).await.map(drop)
}

pub async fn send(event: Event, now: Now) -> Result<View, JsValue> {
    let bytes = postcard::to_allocvec(&(event, now)).map_err(|_| "an Event was not written")?;
    view_in(&call("send", "event", &Uint8Array::from(&bytes[..])).await?)
}

pub async fn vibrate(pattern: &[u32]) -> Result<(), JsValue> {
    let pattern = Array::from_iter(pattern.iter().copied().map(JsValue::from));
    call("vibrate", "pattern", &pattern).await.map(drop)
}

async fn call(command: &str, name: &str, argument: &JsValue) -> Result<JsValue, JsValue> {
    let arguments = Object::new();
    Reflect::set(&arguments, &name.into(), argument)?;
    invoke(command, arguments).await
}

fn view_in(bytes: &JsValue) -> Result<View, JsValue> {
    Ok(postcard::from_bytes(&Uint8Array::new(bytes).to_vec()).map_err(|_| "a View was not read")?)
}
