//! Carries out the online session's commands, with `fetch` and the browser's WebSocket.

use mikla_core::online::{Command, Method, Report};
use wasm_bindgen::prelude::*;

use crate::inbox::report;

#[wasm_bindgen(raw_module = "./network.js")]
extern "C" {
    fn request(id: u32, method: &str, url: &str, token: Option<String>);

    #[wasm_bindgen(js_name = openSocket)]
    fn open_socket(id: u32, url: &str);

    #[wasm_bindgen(js_name = sendOnSocket)]
    fn send_on_socket(id: u32, text: &str);

    #[wasm_bindgen(js_name = closeSocket)]
    fn close_socket(id: u32);

    #[wasm_bindgen(js_name = closeSockets)]
    pub fn close_sockets();
}

/// A page is given no pin.
pub fn carry_out(command: Command) {
    match command {
        Command::Request { id, method, url, token, .. } => {
            let method = match method {
                Method::Get => "GET",
                Method::Post => "POST",
                Method::Delete => "DELETE",
            };
            request(id, method, &url, token.map(|token| token.0));
        }
        Command::Open { id, url, .. } => open_socket(id, &url),
        Command::Send { id, text } => send_on_socket(id, &text),
        Command::Close { id } => close_socket(id),
    }
}

#[wasm_bindgen]
pub fn answered(id: u32, status: u16, body: String) {
    report(Report::Answered { id, status, body });
}

#[wasm_bindgen]
pub fn opened(id: u32) {
    report(Report::Opened { id });
}

#[wasm_bindgen]
pub fn received(id: u32, text: String) {
    report(Report::Received { id, text });
}

#[wasm_bindgen]
pub fn lost(id: u32) {
    report(Report::Lost { id });
}
