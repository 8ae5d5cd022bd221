//! Līderu saraksts.

use chrono::Datelike;
use mikla_core::lingo::Length;
use sycamore::prelude::*;

use super::{
    Lingo,
    chrome::{self, ok_button, pane},
    wording::letters,
};
use crate::reactive::{each, redraw};

struct Line {
    place: u32,
    who: String,
    count: u32,
    score: i64,
    is_own: bool,
}

pub fn dialog(lingo: Lingo) -> View {
    let open = lingo.dialogs.leaderboard;
    let content = move || {
        let playing = lingo.view.with(|view| view.stage.board().map(|board| board.length));
        let length = create_signal(playing.unwrap_or(Length::Five));
        let tabs = Length::ALL.into_iter().zip(["5 burti", "7", "9"]);
        let page = redraw(move || length.get(), move |length| local(lingo, length));
        chrome::tabs(tabs.map(|(length, caption)| (length, letters(length), caption)), length, page)
    };
    chrome::dialog(open, "Līderu saraksts", content, move || ok_button(open))
}

fn local(lingo: Lingo, length: Length) -> View {
    let view = lingo.view.get_clone();
    let runs = view.top.iter().filter(|(of, _)| *of == length).flat_map(|(_, runs)| runs);
    let lines = (1..).zip(runs).map(|(place, run)| Line {
        place,
        who: format!("{:02}.{:02}.{}.", run.date.day(), run.date.month(), run.date.year()),
        count: run.words_solved,
        score: run.score.into(),
        is_own: Some(run.id) == view.latest,
    });
    let table = table(["Datums", "Vārdi", "Punkti"], lines.collect());
    let name = view.name;
    view! { p { "Šajā ierīcē: " b { (name) } } (table) }
}

fn table([who, count, score]: [&'static str; 3], lines: Vec<Line>) -> View {
    let empty = lines.is_empty().then(|| view! { p(class="w-empty") { "Te vēl nav rezultātu." } });
    let lines = each(lines, |Line { place, who, count, score, is_own }| {
        view! {
            tr(aria-current=is_own.then_some("true")) {
                td { (format!("{place}.")) } td { (who) } td { (count) } td { (score) }
            }
        }
    });
    let table = view! {
        table(class="w-table") {
            thead { tr { th(aria-label="Vieta") { "#" } th { (who) } th { (count) } th { (score) } } }
            tbody { (lines) }
        }
        (empty)
    };
    pane("Rezultāti", table)
}
