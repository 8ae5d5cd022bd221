//! One table across the week's dailies, and the winners of the weeks before.

use mikla_core::{
    online::together::{MemberId, MemberRow, Table, Winners},
    texts,
};
use sycamore::prelude::*;

use super::member::Name;
use crate::text::{Text, day_and_month, t, t_count, t_with};

/// Three dailies, each solved in the best way.
const MOST_POINTS: u32 = 18;

#[component(inline_props)]
pub fn Week(table: ReadSignal<Table>, chosen: Signal<Option<MemberId>>) -> View {
    let members = create_selector(move || table.with(|table| table.members.clone()));
    let winners = create_selector(move || table.with(|table| table.winners.clone()));
    let has_winners = create_selector(move || winners.with(|all| !all.is_empty()));
    let days = Vec::from_iter(weekdays().map(|day| view! { span { (day) } }));
    view! {
        div(class="days weekdays", aria-hidden="true") { (days) }
        ol(class="members week") { Indexed(list=members, view=move |member| view! { Row(member=member, chosen=chosen) }) }
        p(class="note") { Text(key=texts::GROUP_SCORING) }
        if has_winners.get() {
            h2 { Text(key=texts::GROUP_WINNERS) }
            ul(class="winners") { Indexed(list=winners, view=|winners| view! { PastWeek(winners=winners) }) }
        }
    }
}

fn weekdays() -> impl Iterator<Item = &'static str> {
    t(texts::WEEKDAYS).split(' ')
}

#[component(inline_props)]
fn Row(member: MemberRow, chosen: Signal<Option<MemberId>>) -> View {
    let (place, is_you, points) =
        (member.place, member.is_you, t_count(texts::POINTS, member.week_points()));
    let label =
        Vec::from_iter(weekdays().zip(member.week).map(|(day, points)| format!("{day} {points}")))
            .join(", ");
    let days = Vec::from_iter(member.week.map(|points| {
        let style = format!("--share: {}%", 100 * points / MOST_POINTS);
        let text = if points == 0 { "·".into() } else { points.to_string() };
        view! { span(prop:style=style) { (text) } }
    }));
    let medal = (member.week_points() > 0).then(|| place.to_string());
    view! {
        li(aria-current=is_you.then_some("true"), data-place=medal) {
            Name(member=member, chosen=chosen, place=place) { b { (points) } }
            div(class="days", role="img", aria-label=label) { (days) }
        }
    }
}

#[component(inline_props)]
fn PastWeek(winners: Winners) -> View {
    let week = t_with(texts::GROUP_WEEK_OF, &[("date", &day_and_month(winners.monday.date()))]);
    let names = Vec::from_iter(
        winners.nicknames.iter().map(ToString::to_string).map(|name| view! { bdi { (name) } }),
    );
    let points = t_count(texts::POINTS, winners.points);
    view! { li { span { strong(translate="no") { (names) } small { (week) } } b { (points) } } }
}
