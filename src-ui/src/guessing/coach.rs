//! The coach: what each guess of a finished game was worth.

use mikla_core::{
    guessing::{Advice, Analysis, Count, Narrowing, Reason, Slip, SlipKind, Step},
    marks::Clue,
    texts,
};
use sycamore::prelude::*;

use super::wording::{glyph, printed};
use crate::{
    text::{Text, number, t, t_count, t_count_with, t_with},
    widgets::controls::Figure,
};

/// Draws a marked row in a game's own tiles.
type Row = fn(Vec<Clue>) -> View;

#[component(inline_props)]
pub fn Coaching(analysis: Analysis, row: Row) -> View {
    let Analysis { steps, skill, luck } = analysis;
    let Some(answers) = steps.first().and_then(|step| Some(step.boards.first()?.before.answers))
    else {
        return view! { p(class="waiting") { Text(key=texts::COACH_NO_GUESS) } };
    };
    let steps = Vec::from_iter(
        steps.into_iter().map(|step| view! { Guess(step=step, answers=answers, row=row) }),
    );
    view! {
        dl(class="figures") {
            Figure(name=t(texts::SKILL), value=number(skill))
            Figure(name=t(texts::LUCK), value=luck.map_or("–".into(), number))
            Figure(name=t(texts::POSSIBLE_ANSWERS), value=number(answers))
        }
        ol(class="steps") { (steps) }
        p(class="note") { Text(key=texts::COACH_NOTE) }
    }
}

/// `answers` is how many were possible at the start.
#[component(inline_props)]
fn Guess(step: Step, answers: u32, row: Row) -> View {
    let Step { boards, skill, luck, advice, slip, is_exact } = step;
    let left = boards.iter().map(|board| board.before.answers).min().unwrap_or(0);
    let (verdict, why) = match advice {
        None => (t(texts::COACH_WELL_PLAYED).into(), t(texts::COACH_UNBEATEN).into()),
        Some(Advice { guess, reason: why }) => {
            (t_with(texts::COACH_WOULD_TRY, &[("guess", &printed(&guess))]), reason(why, left))
        }
    };
    let slip = slip.map(self::slip).map(|slip| view! { p(class="slip") { (slip) } });
    let boards = Vec::from_iter(
        boards.into_iter().map(|board| view! { Board(board=board, answers=answers, row=row) }),
    );
    view! {
        li {
            (boards)
            dl(class="meters scores") {
                Meter(name=t(texts::SKILL), value=number(skill), percent=skill)
                if let Some(luck) = luck { Meter(name=t(texts::LUCK), value=number(luck), percent=luck) }
            }
            (slip)
            p { strong { (verdict) } " " (why) if !is_exact { " " em { Text(key=texts::COACH_NOT_EXACT) } } }
        }
    }
}

#[component(inline_props)]
fn Board(board: Narrowing, answers: u32, row: Row) -> View {
    let Narrowing { clues, before, after, listed } = board;
    // On a plain scale every guess after the first would be too small to see.
    let share = |left: Count| {
        (100.0 * (left.answers as f32 + 1.0).ln() / (answers as f32 + 1.0).ln()) as u32
    };
    let count = |count: Count| match count {
        Count { answers, is_estimate: true } => {
            t_with(texts::COACH_ABOUT, &[("n", &number(answers))])
        }
        Count { answers, .. } => number(answers),
    };
    let after_text = if after.answers == 0 { t(texts::SOLVED).into() } else { count(after) };
    let left = t_with(texts::COACH_FROM_TO, &[("before", &count(before)), ("after", &after_text)]);
    let (row, percent, trail) = (row(clues), share(after), share(before));
    let listed = (!listed.is_empty()).then(|| {
        let items = Vec::from_iter(listed.iter().map(|it| printed(it)).map(|it| view! { li { (it) } }));
        view! { ul(class="possible", translate="no", aria-label=t(texts::ANSWERS_LEFT)) { (items) } }
    });
    view! {
        (row)
        dl(class="meters") { Meter(name=t(texts::ANSWERS_LEFT), value=left, percent=percent, trail=trail) }
        (listed)
    }
}

/// `left` is how many answers there were before the guess.
fn reason(reason: Reason, left: u32) -> String {
    match reason {
        Reason::SureWin => t(texts::COACH_SURE_WIN).into(),
        Reason::SettlesIt => t_count(texts::COACH_SETTLES_IT, left),
        Reason::CouldWin => t(texts::COACH_COULD_WIN).into(),
        Reason::NewSymbols(symbols) => {
            let text = match &symbols[..] {
                all if all.iter().all(char::is_ascii_digit) => texts::COACH_NEW_DIGITS,
                all if all.iter().all(|it| it.is_ascii_digit() || "+-*/=()²³".contains(*it)) => {
                    texts::COACH_NEW_SYMBOLS
                }
                _ => texts::COACH_NEW_LETTERS,
            };
            let list = Vec::from_iter(symbols.iter().map(|&it| String::from(glyph(it)))).join(" ");
            t_count_with(text, symbols.len() as u32, &[("symbols", &list)])
        }
        Reason::FewerLeft { advised, own } => {
            t_count_with(texts::COACH_FEWER_LEFT, advised, &[("own", &number(own))])
        }
        Reason::BetterPlaces => t(texts::COACH_BETTER_PLACES).into(),
    }
}

fn slip(Slip { kind, symbol, tile }: Slip) -> String {
    let text = match kind {
        SlipKind::Absent => texts::SLIP_ABSENT,
        SlipKind::SamePlace => texts::SLIP_SAME_PLACE,
        SlipKind::Double => texts::SLIP_DOUBLE,
    };
    t_with(text, &[("symbol", &glyph(symbol)), ("tile", &tile)])
}

/// `trail` is drawn behind the bar.
#[component(inline_props)]
fn Meter(name: &'static str, value: String, percent: u32, #[prop(default)] trail: u32) -> View {
    let style = format!("--share: {percent}%; --before: {trail}%");
    view! { div(prop:style=style) { dt { (name) } dd { (value) } } }
}
