//! The list of slow matches, in the lobby.

use mikla_core::{app::lingo::Event, online::together::SlowView, texts};
use sycamore::prelude::*;

use super::{controls::Pane, events::send, wording::headline};
use crate::text::{Text, t};

#[component(inline_props)]
pub fn SlowMatches(matches: ReadSignal<Vec<SlowView>>) -> View {
    let line = |slow: SlowView| {
        let (id, is_due) = (slow.id, slow.awaits_you());
        let state = match &slow.game {
            None => t(texts::LINGO_SLOW_INVITATION),
            Some(game) => match game.summary() {
                Some(summary) => headline(summary.verdict),
                None if !game.you.ready => t(texts::LINGO_SLOW_CHALLENGES),
                None if is_due => t(texts::LINGO_YOUR_TURN_SMALL),
                None => t(texts::LINGO_SLOW_WAITING),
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
            div(class="w-title") { h2 { Text(key=texts::LINGO_SLOW_GAMES) } }
            Pane(label=t(texts::LINGO_SLOW_GAMES)) { Indexed(list=matches, view=line) }
        }
    }
}
