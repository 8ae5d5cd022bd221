//! The rules, and how to type Latvian.

use mikla_core::{
    lingo::{ROWS, points_for_row},
    marks::{Mark, clues},
    texts,
};
use sycamore::prelude::*;

use super::{
    art::ExampleRow,
    chrome::Dialog,
    controls::{DefaultButton, Pane},
    wording::points,
};
use crate::text::{Text, t, t_with};

#[component(inline_props)]
pub fn RulesDialog(open: Signal<bool>) -> View {
    view! { Dialog(open=open, title=t(texts::LINGO_RULES), content=Rules) }
}

/// All that a first word needs.
#[component(inline_props)]
pub fn FirstRulesDialog(open: Signal<bool>) -> View {
    let content = || view! { Pane(label=t(texts::LINGO_RULES)) { Basics {} } };
    let buttons =
        move || view! { DefaultButton(label=t(texts::PLAY), on_press=move || open.set(false)) };
    view! { Dialog(open=open, title=t(texts::HOW_TO_PLAY), content=content, buttons=buttons) }
}

#[component]
fn Basics() -> View {
    view! { Marking {} p { Text(key=texts::LINGO_RULES_LETTERS) } }
}

#[component]
pub fn Marking() -> View {
    let (answer, guess) = (t(texts::LINGO_EXAMPLE_ANSWER), t(texts::LINGO_EXAMPLE_GUESS));
    let row = clues(answer, guess);
    let marks = Vec::from_iter(row.iter().map(|clue| clue.mark));
    let legend = |mark, meaning| {
        let letter =
            String::from_iter(row.iter().rfind(|clue| clue.mark == mark).map(|clue| clue.symbol));
        view! { p(class="w-legend") { ExampleRow(letters=letter, marks=[mark]) span { Text(key=meaning) } } }
    };
    let legends = vec![
        legend(Mark::Correct, texts::LINGO_RULES_CORRECT),
        legend(Mark::Present, texts::LINGO_RULES_PRESENT),
        legend(Mark::Absent, texts::LINGO_RULES_ABSENT),
    ];
    view! {
        h3 { Text(key=texts::LINGO_RULES_GUESS) }
        p { Text(key=texts::LINGO_RULES_GUESS_TEXT) }
        p { Text(key=texts::LINGO_RULES_EXAMPLE) }
        ExampleRow(letters=guess, marks=marks)
        (legends)
    }
}

#[component]
fn Rules() -> View {
    let prizes = Vec::from_iter((1..=ROWS).map(|row| {
        let prize = format!(
            "{} – {}",
            t_with(texts::LINGO_IN_ROW, &[("n", &row)]),
            points(points_for_row(row))
        );
        view! { li { (prize) } }
    }));
    view! {
        Pane(label=t(texts::LINGO_RULES)) {
            Basics {}
            h3 { Text(key=texts::LINGO_RULES_POINTS) }
            p { Text(key=texts::LINGO_RULES_POINTS_TEXT) }
            ul { (prizes) }
            p { Text(key=texts::LINGO_RULES_HEARTS) }
            h3 { Text(key=texts::LINGO_DAILY) }
            p { Text(key=texts::LINGO_RULES_DAILY) }
            h3 { Text(key=texts::HARD_MODE) }
            p { Text(key=texts::LINGO_RULES_HARD) }
            h3 { Text(key=texts::LINGO_WORDS_HEADING) }
            p { Text(key=texts::LINGO_RULES_WORDS) }
            h3 { Text(key=texts::LINGO_SET_WORD) }
            p { Text(key=texts::LINGO_RULES_FRIEND) }
            h3 { Text(key=texts::LINGO_RANKED) }
            p { Text(key=texts::LINGO_RULES_RANKED) }
            p { Text(key=texts::LINGO_RULES_RANKED_HEARTS) }
            h3 { Text(key=texts::LINGO_SLOW) }
            p { Text(key=texts::LINGO_RULES_SLOW) }
        }
    }
}

#[component(inline_props)]
pub fn AccentsDialog(open: Signal<bool>) -> View {
    view! { Dialog(open=open, title=t(texts::LINGO_ACCENTS), content=Accents) }
}

#[component]
fn Accents() -> View {
    view! {
        Pane(label=t(texts::LINGO_ACCENTS)) {
            h3 { Text(key=texts::LINGO_ACCENTS_LATVIAN) }
            p { Text(key=texts::LINGO_ACCENTS_LATVIAN_TEXT) }
            h3 { Text(key=texts::LINGO_ACCENTS_OTHER) }
            p { Text(key=texts::LINGO_ACCENTS_OTHER_TEXT) }
            ul { li { Text(key=texts::LINGO_ACCENTS_A) } li { Text(key=texts::LINGO_ACCENTS_S) } li { Text(key=texts::LINGO_ACCENTS_N) } }
            h3 { Text(key=texts::LINGO_ACCENTS_PHONE) }
            p { Text(key=texts::LINGO_ACCENTS_PHONE_TEXT) }
            h3 { Text(key=texts::LINGO_ACCENTS_PANEL) }
            p { Text(key=texts::LINGO_ACCENTS_PANEL_TEXT) }
        }
    }
}
