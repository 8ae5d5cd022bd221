use mikla_core::app::{self as core, hosting::Stage, together};
use sycamore::prelude::*;

use super::{hosting::HostingPage, invitation::InvitationPage, page::Page, servers::Servers};
use crate::{
    app::{self, hosting},
    text::t,
    widgets::show_let::ShowLet,
};

#[component]
pub fn Screen() -> View {
    let view = || if let core::Screen::Together(view) = app::screen() { Some(view) } else { None };
    view! { ShowLet(value=view, view=|view| view! { Pages(view=view) }) }
}

#[component(inline_props)]
fn Pages(view: ReadSignal<together::View>) -> View {
    let invitation = create_selector(move || view.with(|view| view.invitation.clone()));
    // The code is the first thing to show of a server that nobody has joined.
    let is_empty =
        || hosting(|it| !matches!(&it.stage, Stage::Serving(it) if !it.guests.is_empty()));
    let shows_code = create_signal(untrack(is_empty));
    let serving = create_selector(move || match hosting(|hosting| hosting.stage.clone()) {
        Stage::Serving(serving) if shows_code.get() && invitation.with(Option::is_none) => {
            Some(*serving)
        }
        _ => None,
    });
    let is_overview =
        create_selector(move || invitation.with(Option::is_none) && serving.with(Option::is_none));
    view! {
        div(class="screen together") {
            if let Some(invitation) = invitation.get_clone() { InvitationPage(invitation=invitation) }
            ShowLet(
                value=move || serving.get_clone(),
                view=move |serving| view! { HostingPage(serving=serving, is_shown=shows_code) },
            )
            if is_overview.get() {
                Page(title=t("together")) { Servers(shows_code=shows_code) }
            }
        }
    }
}
