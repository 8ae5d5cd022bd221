//! Who has played which daily, and how they did.

use mikla_core::{
    app::{Event, together::GroupEvent},
    online::together::{DailyGame, DayResult, MemberId, MemberRow, Table},
};
use sycamore::prelude::*;

use super::member::Name;
use crate::{
    app,
    text::{Text, score, t, t_count, t_with},
    together::{events::in_group, squares::Squares},
    widgets::{
        icons::{self, Icon},
        sharing::ShareButton,
    },
};

#[component(inline_props)]
pub fn Day(
    table: ReadSignal<Table>,
    is_today: ReadSignal<bool>,
    chosen: Signal<Option<MemberId>>,
) -> View {
    let members = create_selector(move || table.with(Table::by_day));
    let has_results =
        create_selector(move || members.with(|all| all.iter().any(MemberRow::has_played)));
    let card = move |member| view! { Card(member=member, is_today=is_today, chosen=chosen) };
    view! {
        ul(class="members") { Indexed(list=members, view=card) }
        if has_results.get() {
            div(class="buttons") { ShareButton(class="button", on_press=|| in_group(GroupEvent::ShareDay)) }
        }
    }
}

#[component(inline_props)]
fn Card(member: MemberRow, is_today: ReadSignal<bool>, chosen: Signal<Option<MemberId>>) -> View {
    let (is_you, has_played) = (member.is_you, member.has_played());
    let points = if has_played {
        t_count("points", member.day_points())
    } else {
        t("member-not-played").into()
    };
    let results = Vec::from_iter(DailyGame::ALL.into_iter().zip(member.results.clone()).map(
        |(game, result)| {
            let result = create_signal(result);
            view! {
                match result.get_clone() {
                    None if is_you && is_today.get() => PlayButton(game=game),
                    result => Tile(game=game, result=result),
                }
            }
        },
    ));
    view! {
        li(aria-current=is_you.then_some("true")) {
            Name(member=member, chosen=chosen) { b(class=if has_played { "" } else { "quiet" }) { (points) } }
            if has_played || is_you { div(class="results") { (results) } }
        }
    }
}

#[component(inline_props)]
fn Tile(game: DailyGame, #[prop(!optional)] result: Option<DayResult>) -> View {
    let text = result.as_ref().map_or("–".into(), |result| score(result.score));
    let rows = result.map(|result| result.board.marks).unwrap_or_default();
    let name = game.name();
    view! {
        div(class="result") {
            span { Icon(path=icons::of_game(game)) span(class="unseen") { (name) } b { (text) } }
            Squares(rows=rows)
        }
    }
}

#[component(inline_props)]
fn PlayButton(game: DailyGame) -> View {
    let label = t_with("play-game", &[("game", &game.name())]);
    view! {
        button(class="result", aria-label=label, on:click=move |_| app::send(Event::OpenDaily(game))) {
            span { Icon(path=icons::of_game(game)) b { Text(key="play") } }
        }
    }
}
