//! The rules, and how to type Latvian.

use mikla_core::{
    lingo::{ROWS, points_for_row},
    marks::{Mark, clues},
};
use sycamore::prelude::*;

use super::{art::ExampleRow, chrome::Dialog, controls::Pane, wording::points};
use crate::text::{Text, t, t_with};

#[component(inline_props)]
pub fn RulesDialog(open: Signal<bool>) -> View {
    view! { Dialog(open=open, title=t("lingo-rules"), content=Rules) }
}

#[component]
fn Rules() -> View {
    let (answer, guess) = (t("lingo-example-answer"), t("lingo-example-guess"));
    let row = clues(answer, guess);
    let marks = Vec::from_iter(row.iter().map(|clue| clue.mark));
    let legend = |mark, meaning| {
        let letter =
            String::from_iter(row.iter().rfind(|clue| clue.mark == mark).map(|clue| clue.symbol));
        view! { p(class="w-legend") { ExampleRow(letters=letter, marks=[mark]) span { Text(key=meaning) } } }
    };
    let legends = vec![
        legend(Mark::Correct, "lingo-rules-correct"),
        legend(Mark::Present, "lingo-rules-present"),
        legend(Mark::Absent, "lingo-rules-absent"),
    ];
    let prizes = Vec::from_iter((1..=ROWS).map(|row| {
        let prize =
            format!("{} – {}", t_with("lingo-in-row", &[("n", &row)]), points(points_for_row(row)));
        view! { li { (prize) } }
    }));
    view! {
        Pane(label=t("lingo-rules")) {
            h3 { Text(key="lingo-rules-guess") }
            p { Text(key="lingo-rules-guess-text") }
            p { Text(key="lingo-rules-example") }
            ExampleRow(letters=guess, marks=marks)
            (legends)
            p { Text(key="lingo-rules-letters") }
            h3 { Text(key="lingo-rules-points") }
            p { Text(key="lingo-rules-points-text") }
            ul { (prizes) }
            p { Text(key="lingo-rules-hearts") }
            h3 { Text(key="lingo-daily") }
            p { Text(key="lingo-rules-daily") }
            h3 { Text(key="lingo-words-heading") }
            p { Text(key="lingo-rules-words") }
            h3 { Text(key="lingo-set-word") }
            p { Text(key="lingo-rules-friend") }
            h3 { Text(key="lingo-ranked") }
            p { Text(key="lingo-rules-ranked") }
            p { Text(key="lingo-rules-ranked-hearts") }
            h3 { Text(key="lingo-slow") }
            p { Text(key="lingo-rules-slow") }
        }
    }
}

#[component(inline_props)]
pub fn AccentsDialog(open: Signal<bool>) -> View {
    view! { Dialog(open=open, title=t("lingo-accents"), content=Accents) }
}

#[component]
fn Accents() -> View {
    view! {
        Pane(label=t("lingo-accents")) {
            h3 { Text(key="lingo-accents-latvian") }
            p { Text(key="lingo-accents-latvian-text") }
            h3 { Text(key="lingo-accents-other") }
            p { Text(key="lingo-accents-other-text") }
            ul { li { Text(key="lingo-accents-a") } li { Text(key="lingo-accents-s") } li { Text(key="lingo-accents-n") } }
            h3 { Text(key="lingo-accents-phone") }
            p { Text(key="lingo-accents-phone-text") }
            h3 { Text(key="lingo-accents-panel") }
            p { Text(key="lingo-accents-panel-text") }
        }
    }
}
