//! Carries out the online session's commands, with `fetch` and the browser's WebSocket.

use std::cell::{Cell, RefCell};

use mikla_core::online::{Command, Method, Report};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::{host, parts};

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

thread_local! {
    static HEAR: Cell<Option<parts::Hear>> = const { Cell::new(None) };
    /// Commands wait until the part that reads their answers is here.
    static WAITING: RefCell<Vec<Command>> = const { RefCell::new(Vec::new()) };
}

pub fn carry_out(command: Command) {
    if HEAR.get().is_some() {
        return transmit(command);
    }
    if WAITING.with_borrow(Vec::is_empty) {
        spawn_local(async {
            HEAR.set(Some(parts::insist(parts::hearing, || ()).await));
            WAITING.take().into_iter().for_each(transmit);
        });
    }
    WAITING.with_borrow_mut(|waiting| waiting.push(command));
}

fn transmit(command: Command) {
    match command {
        Command::Request { id, method, url, token } => {
            let method = match method {
                Method::Get => "GET",
                Method::Post => "POST",
                Method::Delete => "DELETE",
            };
            request(id, method, &url, token.map(|token| token.0));
        }
        Command::Open { id, url } => open_socket(id, &url),
        Command::Send { id, text } => send_on_socket(id, &text),
        Command::Close { id } => close_socket(id),
    }
}

fn report(report: Report) {
    if let Some(hear) = HEAR.get() {
        host::report(hear(report));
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
