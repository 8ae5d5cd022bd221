//! Keeps the screen lit, where the browser can: on HTTPS, and on the hosting computer itself.

use std::{cell::RefCell, rc::Rc};

use js_sys::Promise;
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;

use crate::hooks::listen_to_document;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<Request, JsValue>;

    type Request;

    #[wasm_bindgen(method)]
    fn then(this: &Request, on_value: &JsValue, on_error: &JsValue) -> Promise;

    type Lock;

    #[wasm_bindgen(method)]
    fn release(this: &Lock);
}

/// While the current scope lives.
pub fn keep_screen_lit() {
    let held = Rc::new(RefCell::new(None::<Request>));
    let (release, ask) = (held.clone(), move || {
        let request = request_wake_lock("screen").ok();
        // A refusal, as on a low battery, is no error of the page's.
        request.iter().for_each(|request| settle(request, drop));
        let_go(held.replace(request));
    });
    ask();
    // The browser ends the lock whenever the page is hidden.
    listen_to_document("visibilitychange", move |_: &web_sys::Event| ask());
    on_cleanup(move || let_go(release.take()));
}

fn let_go(request: Option<Request>) {
    request.iter().for_each(|request| {
        settle(request, |lock| {
            if !lock.is_instance_of::<js_sys::Error>() {
                lock.unchecked_ref::<Lock>().release();
            }
        })
    });
}

/// Calls with the lock, or with the error.
fn settle(request: &Request, call: fn(JsValue)) {
    let call = Closure::once_into_js(call);
    _ = request.then(&call, &call);
}
