//! The server on Home, in Numble and in Number Bubble. Lingo has its own words for all of this.

pub mod devices;
pub mod leaderboards;
mod legal;
pub mod settings;

use mikla_core::{
    app::{
        self as core,
        online::{Event, Status},
    },
    online::Board,
};

use crate::{
    app::{self, online},
    prelude::*,
    reactive::redraw,
    text::{t, t_with},
    widgets::controls::button,
};

pub fn send(event: Event) {
    app::send(core::Event::Online(event));
}

/// Keeps these leaderboards up to date while the current scope lives.
pub fn watch(boards: impl Fn() -> Vec<Board> + 'static) {
    let boards = create_selector(boards);
    create_effect(move || send(Event::Watch(boards.get_clone())));
    on_cleanup(|| send(Event::Watch(Vec::new())));
}

pub fn address() -> String {
    online(|online| online.address.as_ref().map(ToString::to_string).unwrap_or_default())
}

/// The question, until it is answered; then how the connection stands, unless all is well.
fn standing() -> View {
    let state = redraw(
        || (online(|online| online.status), address()),
        |(status, address)| {
            let retry = || button("button small", t("online-retry"), || send(Event::Retry));
            let (text, action) = match status {
                Status::Online => return View::new(),
                Status::NotAgreed => return question(&address),
                Status::NoServer => (t("online-no-server"), View::new()),
                Status::Connecting => (t("online-connecting"), View::new()),
                Status::Retrying => (t("online-retrying"), View::new()),
                Status::Deleting => (t("online-deleting"), View::new()),
                Status::UpdateRequired => (t("online-update"), retry()),
                Status::Replaced => (t("online-replaced"), retry()),
            };
            view! { div(class="online-card") { p { (text) } (action) } }
        },
    );
    view! { div(role="status") { (state) } }
}

fn question(address: &str) -> View {
    let question = t_with("online-question", &[("server", &address)]);
    let agree = button("button small primary", t("online-agree"), || send(Event::Agree));
    let pages = legal::links();
    view! {
        div(class="online-card") {
            strong { (question) }
            p { (t("online-what-is-sent")) }
            div(class="online-actions") { (agree) div(class="online-actions") { (pages) } }
        }
    }
}
