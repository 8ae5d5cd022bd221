//! One member: their name in a table, and the sheet that it opens.

use mikla_core::{
    app::together::{Event, GroupEvent},
    lingo::capital,
    marks::Clue,
    online::together::{DayResult, MemberId, MemberRow, Table},
    texts,
};
use sycamore::prelude::*;

use crate::{
    numble::ClueRow,
    text::{Text, score, t, t_count, t_with},
    together::{events::in_group, forms::Question, squares::Squares},
    widgets::{
        controls::Button,
        dialog::Sheet,
        icons::{self, Icon},
    },
};

/// The children end its line. With no `place`, it begins with the nickname's first letter.
#[component(inline_props)]
pub fn Name(
    member: MemberRow,
    chosen: Signal<Option<MemberId>>,
    place: Option<u32>,
    children: Children,
) -> View {
    let MemberRow { id, nickname, is_you, streak, .. } = member;
    let (nickname, tint) =
        (nickname.to_string(), place.is_none().then(|| id.0.rem_euclid(6).to_string()));
    let badge = place.map_or_else(|| nickname.chars().take(1).collect(), |place| place.to_string());
    let in_a_row = t_count(texts::HOME_STREAK, streak);
    view! {
        button(class="member", on:click=move |_| chosen.set(Some(id))) {
            span(class="badge", data-tint=tint, aria-hidden=place.is_none().then_some("true")) { (badge) }
            bdi(translate="no") { (nickname) }
            if is_you { small(class="you") { Text(key=texts::YOU) } }
            if streak > 1 { small(class="member-streak", role="img", aria-label=in_a_row) { Icon(path=icons::FLAME) (streak) } }
            (children)
        }
    }
}

#[component(inline_props)]
pub fn MemberDialog(
    table: ReadSignal<Table>,
    is_past: ReadSignal<bool>,
    chosen: Signal<Option<MemberId>>,
    question: Signal<Option<Question>>,
) -> View {
    let member = create_selector(move || {
        let chosen = chosen.get();
        table.with(|it| it.members.iter().find(|it| Some(it.id) == chosen).cloned())
    });
    let (open, is_there) =
        (create_signal(false), create_selector(move || member.with(Option::is_some)));
    create_effect(on((chosen, is_there), move || open.set(is_there.get())));
    let title = member.map(|it| it.as_ref().map(|it| it.nickname.to_string()).unwrap_or_default());
    let is_owner = create_selector(move || table.with(Table::is_owner));
    let content = move || {
        view! {
            if let Some(member) = member.get_clone() { Details(member=member, is_owner=is_owner.get(), shows_day=!is_past.get(), question=question) }
        }
    };
    view! { Sheet(open=open, title=move || title.get_clone(), content=content) }
}

#[component(inline_props)]
fn Details(
    member: MemberRow,
    is_owner: bool,
    shows_day: bool,
    question: Signal<Option<Question>>,
) -> View {
    let (id, is_other, has_played) = (member.id, !member.is_you, member.has_played());
    let (points, days) = (member.all_time.points, member.all_time.days);
    let all_time = format!(
        "{}: {} · {}",
        t(texts::ALL_TIME),
        t_count(texts::POINTS, points),
        t_count(texts::DAYS, days)
    );
    let results = member.results.into_iter().filter(|_| shows_day);
    let boards = Vec::from_iter(results.map(|result| view! { Board(result=result) }));
    let ask = |text, answer, event| {
        let asked = Question {
            title: member.nickname.to_string(),
            text,
            answer,
            event: Event::Group(event),
        };
        view! { Button(label=answer, on_press=move || question.set(Some(asked.clone()))) }
    };
    let owners = match is_owner && is_other {
        true => vec![
            ask(
                t(texts::GROUP_HAND_OVER_NOTE),
                t(texts::GROUP_HAND_OVER),
                GroupEvent::HandOver(id),
            ),
            ask(t(texts::GROUP_REMOVE_NOTE), t(texts::REMOVE), GroupEvent::Remove(id)),
        ],
        false => Vec::new(),
    };
    view! {
        p(class="note") { (all_time) }
        if member.is_owner { p(class="note") { Text(key=texts::GROUP_OWNER) } }
        if shows_day && !has_played { p { Text(key=texts::MEMBER_NOT_PLAYED) } }
        (boards)
        if is_other {
            div(class="buttons") {
                Button(class="button primary", label=t(texts::GROUP_CHALLENGE), on_press=move || in_group(GroupEvent::Challenge(id)))
            }
            p(class="note") { Text(key=texts::GROUP_CHALLENGE_NOTE) }
        }
        div(class="buttons") { (owners) }
    }
}

#[component(inline_props)]
fn Board(result: DayResult) -> View {
    let DayResult { ruleset, board, .. } = result;
    let heading = format!("{} · {}", ruleset.name(), score(result.score));
    let rows = Vec::from_iter(board.guesses.iter().zip(&board.marks).map(|(guess, marks)| {
        let clues =
            guess.chars().map(capital).zip(&marks.0).map(|(symbol, &mark)| Clue { symbol, mark });
        view! { ClueRow(clues=clues.collect()) }
    }));
    let is_hidden = rows.is_empty() && !board.marks.is_empty();
    view! {
        h3 { (heading) }
        div(class="guesses") {
            (rows)
            if is_hidden {
                Squares(rows=board.marks)
                p(class="note") { (t_with(texts::GROUP_GUESSES_HIDDEN, &[("game", &ruleset.name())])) }
            }
        }
    }
}
