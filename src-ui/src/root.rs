//! The two ways to draw the UI: live in a page, and as HTML at build time.

use mikla_core::{
    app::{Event, View as AppView},
    texts,
};
use sycamore::{prelude::*, web::NoHydrate};
use wasm_bindgen::prelude::*;

use crate::{
    app,
    frame::Frame,
    host::Host,
    lazy::{self, Component},
    other_tab::{self, OtherTab},
    text::{set_language, t},
    widgets::{dialog, messages},
};

#[wasm_bindgen]
extern "C" {
    /// Treats an error as uncaught, and goes on.
    #[wasm_bindgen(js_name = reportError)]
    pub fn report_error(error: &JsValue);
}

/// Draws into the page's body, from the first View on.
pub fn start(host: &'static Host) {
    // As an uncaught error, which the page's script recovers from. The trap that follows has no text.
    std::panic::set_hook(Box::new(|panic| {
        report_error(&js_sys::WebAssembly::RuntimeError::new(&panic.to_string()))
    }));
    sycamore::render(|| {
        let latest = provide_state(Some(host), None);
        let has_view = create_selector(move || latest.with(Option::is_some));
        let is_aside = other_tab::provide();
        app::send(Event::Started);
        view! {
            if is_aside.get() {
                OtherTab {}
            } else if has_view.get() {
                Frame {}
            }
        }
    });
}

/// The HTML of a screen that shows `view`. It is a picture, which the live screen replaces: the
/// player's own save will differ, so there is nothing to hydrate.
pub fn render_to_string(screen: Component, view: AppView) -> String {
    set_language(view.settings.language());
    sycamore::render_to_string(move || {
        provide_state(None, Some(view));
        view! { NoHydrate { (screen()) } }
    })
}

fn provide_state(
    host: Option<&'static Host>,
    view: Option<AppView>,
) -> ReadSignal<Option<AppView>> {
    messages::provide();
    dialog::provide();
    lazy::provide();
    app::provide(host, view)
}

/// Tells the player that a part of the web build did not arrive.
pub fn tell_not_loaded() {
    app::in_root_scope(|| messages::error_toast(t(texts::NOT_LOADED)));
}
