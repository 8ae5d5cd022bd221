//! The way to the core: two Tauri commands.

use mikla_core::app::{Event, Now, View};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = ["window", "__TAURI__", "core"])]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn invoke(command: &str, arguments: JsValue) -> Result<JsValue, JsValue>;

    type Channel;

    #[wasm_bindgen(constructor)]
    fn new(on_message: &JsValue) -> Channel;
}

/// Asks for the Views that answer no Event of ours.
pub async fn connect(take: fn(View)) -> Result<(), JsValue> {
    let on_message = Closure::<dyn Fn(JsValue) -> Result<(), JsValue>>::new(move |view| {
        take(serde_wasm_bindgen::from_value(view)?);
        Ok(())
    });
    let arguments = js_sys::Object::new();
    js_sys::Reflect::set(&arguments, &"views".into(), &Channel::new(&on_message.into_js_value()))?;
    invoke("connect", arguments.into()).await.map(drop)
}

pub async fn send(event: Event, now: Now) -> Result<View, JsValue> {
    #[derive(Serialize)]
    struct Arguments {
        event: Event,
        now: Now,
    }
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    let view = invoke("send", Arguments { event, now }.serialize(&serializer)?).await?;
    Ok(serde_wasm_bindgen::from_value(view)?)
}
