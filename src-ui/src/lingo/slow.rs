//! The list of slow matches, in the lobby.

use mikla_core::{app::lingo::Event, online::together::SlowView};
use sycamore::prelude::*;

use super::{controls::Pane, events::send, wording::headline};
use crate::text::{Text, t};

#[component(inline_props)]
pub fn SlowMatches(matches: ReadSignal<Vec<SlowView>>) -> View {
    let line = |slow: SlowView| {
        let (id, is_due) = (slow.id, slow.awaits_you());
        let state = match &slow.game {
            None => t("lingo-slow-invitation"),
            Some(game) => match game.summary() {
                Some(summary) => headline(summary.verdict),
                None if !game.you.ready => t("lingo-slow-challenges"),
                None if is_due => t("lingo-your-turn-small"),
                None => t("lingo-slow-waiting"),
            },
        };
        let opponent =
            slow.nickname.map(String::from).or(slow.game.map(|game| game.opponent.profile.name));
        let who = opponent.or(slow.code.map(|code| code.to_string())).unwrap_or_default();
        view! {
            button(class=if is_due { "w-line w-due" } else { "w-line" }, on:click=move |_| send(Event::ShowSlow(Some(id)))) {
                bdi(translate="no") { (who) } " " span { (state) }
            }
        }
    };
    view! {
        div(class="w-window w-list") {
            div(class="w-title") { h2 { Text(key="lingo-slow-games") } }
            Pane(label=t("lingo-slow-games")) { Indexed(list=matches, view=line) }
        }
    }
}
