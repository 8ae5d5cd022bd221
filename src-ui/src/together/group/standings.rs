//! The table of a week, a month or all time, and the winners of the weeks before.

use chrono::Datelike;
use mikla_core::{
    app::together::{GroupEvent, GroupPage},
    numble::PuzzleNumber,
    online::together::{MemberId, MemberRow, Period, Winners},
    texts,
};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{member::Name, scoring::ScoringNote};
use crate::{
    text::{Text, day_and_month, month_and_year, t, t_count, t_with},
    together::events::in_group,
    widgets::icons::{self, Icon},
};

#[component(inline_props)]
pub fn Standings(
    page: ReadSignal<GroupPage>,
    period: Period,
    chosen: Signal<Option<MemberId>>,
) -> View {
    let members = create_selector(move || {
        let (mut members, is_past) = page.with(|page| (page.table.standings(period), page.is_past));
        // A streak is of one day, and would be taken for today's.
        members.iter_mut().filter(|_| is_past).for_each(|member| member.streak = 0);
        members
    });
    // A day's bar is full on a perfect day, and a longer period's for its leader.
    let most = create_selector(move || match period {
        Period::Week => page.with(|page| page.table.scoring.most_points()),
        _ => members.with(|all| all.first().map_or(0, |it| it.points_in(period))),
    });
    let winners = create_selector(move || page.with(|page| page.table.winners.clone()));
    let is_week = period == Period::Week;
    let has_winners = create_selector(move || is_week && winners.with(|all| !all.is_empty()));
    let scoring = create_selector(move || page.with(|page| page.table.scoring.clone()));
    let days = Vec::from_iter(weekdays().map(|day| view! { span { (day) } }));
    let title = create_node_ref();
    let row = move |member| view! { Row(member=member, period=period, most=most, chosen=chosen) };
    let past_week = move |winners| view! { PastWeek(winners=winners, title=title) };
    view! {
        Heading(page=page, period=period, title=title)
        if is_week { div(class="days weekdays", aria-hidden="true") { (days) } }
        ol(class=if is_week { "members week" } else { "members" }) { Indexed(list=members, view=row) }
        if is_week { ScoringNote(scoring=scoring) } else { p(class="note") { Text(key=texts::GROUP_SUM_NOTE) } }
        if has_winners.get() {
            h2 { Text(key=texts::GROUP_WINNERS) }
            ul(class="winners") { Indexed(list=winners, view=past_week) }
        }
    }
}

fn weekdays() -> impl Iterator<Item = &'static str> {
    t(texts::WEEKDAYS).split(' ')
}

/// `25 December 2026`
fn full_date(day: PuzzleNumber) -> String {
    t_with(
        texts::DATE_AND_YEAR,
        &[("date", &day_and_month(day.date())), ("year", &day.date().year())],
    )
}

/// The period's name, between the ways to the one before and the one after.
#[component(inline_props)]
fn Heading(page: ReadSignal<GroupPage>, period: Period, title: NodeRef) -> View {
    let name = create_selector(move || {
        page.with(|GroupPage { table, is_past, .. }| match period {
            Period::Week if *is_past => week_name(table.monday()),
            Period::Week => t(texts::GROUP_THIS_WEEK).into(),
            Period::Month => month_and_year(table.day.date()),
            _ => t_with(texts::GROUP_SINCE, &[("date", &full_date(table.first_day()))]),
        })
    });
    let year = create_selector(move || {
        let monday = page.with(|page| page.is_past.then(|| page.table.monday()));
        monday
            .filter(|_| period == Period::Week)
            .map(|it| it.date().year().to_string())
            .unwrap_or_default()
    });
    let step = move |icon,
                     [of_week, of_month]: [texts::Text; 2],
                     to: fn(&GroupPage) -> Option<PuzzleNumber>| {
        let label = t(if period == Period::Week { of_week } else { of_month });
        let to = create_selector(move || page.with(to));
        let go = move |_| {
            to.get().into_iter().for_each(|day| in_group(GroupEvent::Show(period, Some(day))))
        };
        // Not `disabled`, which would drop the focus at the last step.
        let button = view! {
            button(class="icon-button", aria-label=label, title=label, aria-disabled=to.get().is_none().to_string(), data-repeats="", on:click=go) {
                Icon(path=icon)
            }
        };
        if period == Period::AllTime { View::new() } else { button }
    };
    let earlier =
        step(icons::BACK, [texts::EARLIER_WEEK, texts::EARLIER_MONTH], |page| page.earlier);
    let later = step(icons::FORWARD, [texts::LATER_WEEK, texts::LATER_MONTH], |page| page.later);
    view! {
        div(class="period") { (earlier) strong(r#ref=title, tabindex="-1", aria-live="polite") { (name) " " small { (year) } } (later) }
    }
}

fn week_name(monday: PuzzleNumber) -> String {
    t_with(texts::GROUP_WEEK_OF, &[("date", &day_and_month(monday.date()))])
}

#[component(inline_props)]
fn Row(
    member: MemberRow,
    period: Period,
    most: ReadSignal<u32>,
    chosen: Signal<Option<MemberId>>,
) -> View {
    let (place, is_you, points) = (member.place, member.is_you, member.points_in(period));
    let share =
        move |points: u32| move || format!("--share: {}%", 100 * points / most.get().max(1));
    let detail = if period == Period::Week {
        let label = weekdays().zip(member.week).map(|(day, points)| format!("{day} {points}"));
        let label = Vec::from_iter(label).join(", ");
        let days = Vec::from_iter(member.week.map(|points| {
            let (style, text) =
                (share(points), if points == 0 { "·".into() } else { points.to_string() });
            view! { span(prop:style=style) { (text) } }
        }));
        view! { div(class="days", role="img", aria-label=label) { (days) } }
    } else {
        let tally = if period == Period::Month { member.month } else { member.all_time };
        let (style, days) = (share(points), t_count(texts::DAYS_PLAYED, tally.days));
        view! { p(class="tally", prop:style=style) { (days) } }
    };
    let (medal, points) = ((points > 0).then(|| place.to_string()), t_count(texts::POINTS, points));
    view! {
        li(aria-current=is_you.then_some("true"), data-place=medal) {
            Name(member=member, chosen=chosen, place=place) { b { (points) } }
            (detail)
        }
    }
}

/// It opens that week's table, whose `title` then comes into view.
#[component(inline_props)]
fn PastWeek(winners: Winners, title: NodeRef) -> View {
    let Winners { monday, nicknames, points } = winners;
    let names = Vec::from_iter(
        nicknames.iter().map(ToString::to_string).map(|name| view! { bdi { (name) } }),
    );
    let (week, points) = (week_name(monday), t_count(texts::POINTS, points));
    let open = move |_| {
        if let Some(title) = title.try_get() {
            let _ = title.unchecked_ref::<HtmlElement>().focus();
        }
        in_group(GroupEvent::Show(Period::Week, Some(monday)));
    };
    view! {
        li {
            button(on:click=open) {
                span { strong(translate="no") { (names) } small { (week) } }
                b { (points) }
                Icon(path=icons::FORWARD)
            }
        }
    }
}
