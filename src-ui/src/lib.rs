//! Mikla's screens. They draw the core's View and send it Events; they decide nothing.

mod app;
mod back;
mod bridge;
mod bubble;
mod clock;
mod frame;
mod home;
mod lingo;
mod numble;
mod online;
mod reactive;
mod reminder;
mod settings;
mod sound;
mod text;
mod widgets;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    sycamore::render(frame::frame);
}
