//! Who has played which daily, and how they did.

use mikla_core::{
    app::{
        Event,
        together::{GroupEvent, GroupPage},
    },
    online::together::{DayResult, MemberId, MemberRow},
    puzzle::Ruleset,
    texts,
};
use sycamore::prelude::*;

use super::member::Name;
use crate::{
    app,
    text::{Text, score, t, t_count, t_with, variant_name},
    together::{events::in_group, squares::Squares},
    widgets::{icons::DailyIcon, sharing::ShareButton},
};

#[component(inline_props)]
pub fn Day(page: ReadSignal<GroupPage>, chosen: Signal<Option<MemberId>>) -> View {
    let members = create_selector(move || page.with(|page| page.table.by_day()));
    let unplayed = create_selector(move || page.with(|page| page.unplayed.clone()));
    let has_results =
        create_selector(move || members.with(|all| all.iter().any(MemberRow::has_played)));
    let card = move |member| view! { Card(member=member, unplayed=unplayed, chosen=chosen) };
    view! {
        ul(class="members") { Indexed(list=members, view=card) }
        if has_results.get() {
            div(class="buttons") { ShareButton(class="button", on_press=|| in_group(GroupEvent::ShareDay)) }
        }
    }
}

#[component(inline_props)]
fn Card(
    member: MemberRow,
    unplayed: ReadSignal<Vec<Ruleset>>,
    chosen: Signal<Option<MemberId>>,
) -> View {
    let (is_you, has_played) = (member.is_you, member.has_played());
    let points = if has_played {
        t_count(texts::POINTS, member.day_points())
    } else {
        t(texts::MEMBER_NOT_PLAYED).into()
    };
    let finished = member.results.clone();
    // In one order for everybody, with the viewer's own gaps as buttons.
    let results = move || {
        let unplayed = if is_you { unplayed.get_clone() } else { Vec::new() };
        let tile = |ruleset| match finished.iter().find(|result| result.ruleset == ruleset) {
            Some(result) => Some(view! { Tile(result=result.clone()) }),
            None => unplayed.contains(&ruleset).then(|| view! { PlayButton(ruleset=ruleset) }),
        };
        let (featured, others) = Ruleset::dailies().partition::<Vec<_>, _>(|it| it.is_featured());
        Vec::from_iter(featured.into_iter().chain(others).filter_map(tile))
    };
    let results = View::from_dynamic(results);
    view! {
        li(aria-current=is_you.then_some("true")) {
            Name(member=member, chosen=chosen) { b(class=if has_played { "" } else { "quiet" }) { (points) } }
            if has_played || is_you { div(class="results") { (results) } }
        }
    }
}

/// Only a daily that Home does not show needs more than its icon.
fn variant_of(ruleset: Ruleset) -> &'static str {
    match ruleset {
        Ruleset::Numble(variant) if !ruleset.is_featured() => variant_name(variant),
        _ => "",
    }
}

#[component(inline_props)]
fn Tile(result: DayResult) -> View {
    let DayResult { ruleset, score: result, counts, board } = result;
    let (name, text) = (ruleset.name(), score(result));
    let variant = variant_of(ruleset);
    view! {
        div(class="result") {
            span { DailyIcon(ruleset=ruleset) span(class="unseen") { (name) } b { (variant) " " (text) } }
            Squares(rows=board.marks)
            if !counts { small { Text(key=texts::GROUP_NO_POINTS) } }
        }
    }
}

#[component(inline_props)]
fn PlayButton(ruleset: Ruleset) -> View {
    let label = t_with(texts::PLAY_GAME, &[("game", &ruleset.name())]);
    let variant = variant_of(ruleset);
    view! {
        button(class="result", aria-label=label, on:click=move |_| app::send(Event::OpenDaily(ruleset))) {
            span { DailyIcon(ruleset=ruleset) b { Text(key=texts::PLAY) } }
            if !variant.is_empty() { small { (variant) } }
        }
    }
}
