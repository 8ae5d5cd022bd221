//! How to play. The examples are marked by the game's own rule.

use mikla_core::{
    app::numble::Event,
    marks::{Mark, clues},
};

use super::{example_row, send};
use crate::{
    prelude::*,
    reactive::each,
    text::t,
    widgets::{controls::button, dialog::sheet},
};

const ANSWER: &str = "12+34=46";

pub fn dialog(open: Signal<bool>, seen: ReadSignal<bool>) -> View {
    create_effect(move || {
        if !open.get() && !seen.get_untracked() {
            send(Event::HelpSeen);
        }
    });
    sheet(
        open,
        || t("how-to-play").into(),
        move || {
            let legend = [
                ("3", Mark::Correct, t("help-correct")),
                ("4", Mark::Present, t("help-present")),
                ("5", Mark::Absent, t("help-absent")),
            ];
            let legend = each(legend, |(symbol, mark, meaning)| {
                view! {
                    li { (example_row(symbol, &[mark])) (meaning) }
                }
            });
            let examples = [
                ("48-35=13", t("help-example-1")),
                ("11+31=42", t("help-example-2")),
                (ANSWER, t("help-example-3")),
            ];
            let examples = each(examples, |(guess, lesson)| {
                let marks: Vec<_> = clues(ANSWER, guess).iter().map(|clue| clue.mark).collect();
                let row = example_row(guess, &marks);
                view! { li { (row) p { (lesson) } } }
            });
            let play = button("button primary", t("play"), move || open.set(false));
            view! {
                p(class="lead") { (t("help-goal")) }
                p { (t("help-guesses")) }
                ul(class="help-legend") { (legend) }
                h3 { (t("help-example")) }
                ol(class="help-examples") { (examples) }
                p(class="note") { (t("help-daily")) " " span(class="with-keyboard") { (t("help-keys")) } }
                div(class="sheet-actions") { (play) }
            }
        },
    )
}
