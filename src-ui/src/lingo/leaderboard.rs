//! Līderu saraksts: the server's live lists, and this device's own.

use chrono::Datelike;
use mikla_core::{
    app::lingo::Stage,
    lingo::Length,
    online::{Board, Entry, Standings},
};

use super::{
    Lingo,
    chrome::{self, ok_button, pane},
    connection::{remedy, status, trouble},
    wording::letters,
};
use crate::{
    app::online,
    online::watch,
    prelude::*,
    reactive::{each, only_if, redraw},
};

struct Line {
    place: u32,
    who: String,
    count: u32,
    score: i64,
    is_own: bool,
}

pub fn dialog(lingo: Lingo) -> View {
    let open = lingo.dialogs.leaderboard;
    let wants_local = create_signal(false);
    let board = create_signal(Board::Ranked);
    let content = move || {
        board.set(lingo.view.with(|view| match &view.stage {
            Stage::Solo(solo) => Board::Solo(solo.board.length),
            Stage::Lobby(_) | Stage::Versus(_) => Board::Ranked,
            Stage::Welcome | Stage::AwaitingRun => Board::Solo(Length::Five),
        }));
        watch(move || vec![board.get()]);
        let lengths = Length::ALL.into_iter().zip(["5", "7", "9"]);
        let tabs = lengths.map(|(length, caption)| (Board::Solo(length), letters(length), caption));
        let page = redraw(
            move || (board.get(), wants_local.get() || !status().is_agreed()),
            move |choice| match choice {
                (Board::Solo(length), true) => local(lingo, length),
                (board, _) => live(lingo, board),
            },
        );
        chrome::tabs(tabs.chain([(Board::Ranked, "Reitings".into(), "Reitings")]), board, page)
    };
    chrome::dialog(open, "Līderu saraksts", content, move || {
        let has_both = move || status().is_agreed() && board.get() != Board::Ranked;
        let switch = only_if(has_both, move || chrome::check_box("Šajā ierīcē", wants_local));
        View::from((switch, ok_button(open)))
    })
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
    let (title, name) = (format!("{}, šajā ierīcē: ", letters(length)), view.name);
    view! { p { (title) b { (name) } } (table) }
}

fn live(lingo: Lingo, board: Board) -> View {
    let (title, columns) = match board {
        Board::Solo(length) => (letters(length), ["Spēlētājs", "Vārdi", "Punkti"]),
        _ => ("Ranžētās spēles".into(), ["Spēlētājs", "Uzvaras", "Reitings"]),
    };
    let standings = create_selector(move || match online(|o| o.standings(board).cloned())? {
        Standings::Table { top, own, players } => Some((top, own, players)),
        _ => None,
    });
    let heading = redraw(
        move || {
            (
                status(),
                standings
                    .with(|s| s.as_ref().and_then(|(_, own, n)| Some((own.as_ref()?.place, *n)))),
            )
        },
        move |(status, own)| {
            let text = match (trouble(status), own) {
                (Some(trouble), _) => trouble.into(),
                (None, Some((place, players))) => {
                    format!("{title}: tev {place}. vieta no {players}")
                }
                (None, None) => title.clone(),
            };
            view! { p { (text) } (remedy(lingo, status)) }
        },
    );
    let lines = move || {
        let (top, own, _) = standings.get_clone()?;
        let below = own.filter(|_| !top.iter().any(|entry| entry.you));
        Some(top.into_iter().chain(below).collect::<Vec<_>>())
    };
    // The pane outlives the lines, so that an update leaves it scrolled where it was.
    let rows = redraw(lines, move |entries| {
        each(entries, |entries| rows(columns, entries.into_iter().map(line).collect()))
    });
    View::from((heading, pane("Rezultāti", rows)))
}

fn line(Entry { place, name, score, detail, you }: Entry) -> Line {
    Line { place, who: name, count: detail.unwrap_or(0), score: score.into(), is_own: you }
}

fn table(columns: [&'static str; 3], lines: Vec<Line>) -> View {
    pane("Rezultāti", rows(columns, lines))
}

fn rows([who, count, score]: [&'static str; 3], lines: Vec<Line>) -> View {
    let empty = lines.is_empty().then(|| view! { p(class="w-empty") { "Te vēl nav rezultātu." } });
    let lines = each(lines, |Line { place, who, count, score, is_own }| {
        view! {
            tr(aria-current=is_own.then_some("true")) {
                td { (format!("{place}.")) } td { (who) } td { (count) } td { (score) }
            }
        }
    });
    view! {
        table(class="w-table") {
            thead { tr { th(aria-label="Vieta") { "#" } th { (who) } th { (count) } th { (score) } } }
            tbody { (lines) }
        }
        (empty)
    }
}
