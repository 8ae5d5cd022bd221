//! The one offer to keep a streak that lives in a single browser.

use mikla_core::{app::numble::Event, texts};
use sycamore::prelude::*;

use super::context::{Numble, send};
use crate::{
    app,
    text::{Text, t},
    widgets::{controls::Button, notices::export},
};

/// Empty once it has been seen.
#[component]
pub fn SafekeepingOffer() -> View {
    let Numble { view, open } = use_context();
    let is_due = view.with_untracked(|view| view.offers_safekeeping);
    let Some(site) = app::site().filter(|site| is_due && !(site.is_installed)()) else {
        return View::new();
    };
    send(Event::SafekeepingOffered);
    let needs_menu = create_signal(false);
    view! {
        div(class="online-card safekeeping") {
            strong { Text(key=texts::SAFEKEEPING_TITLE) }
            p { Text(key=texts::SAFEKEEPING) }
            div(class="buttons") {
                Button(label=t(texts::SAFEKEEPING_INSTALL), on_press=move || needs_menu.set(!(site.install)()))
                Button(label=t(texts::SAFEKEEPING_SYNC), on_press=move || open.player.set(true))
                Button(label=t(texts::EXPORT), on_press=export)
            }
            p(role="status") { if needs_menu.get() { Text(key=texts::SAFEKEEPING_MENU) } }
        }
    }
}
