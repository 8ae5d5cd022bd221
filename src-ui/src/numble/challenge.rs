//! Challenges: opening one, making one, and both results side by side.

use std::cmp::Ordering;

use mikla_core::{
    app::{
        self as core,
        numble::{self, Board, Cue, Event},
    },
    marks::Clue,
    numble::{BadCode, Mode, Outcome, ROWS},
};

use super::{board::clue_row, send, wording};
use crate::{
    app,
    prelude::*,
    reactive::each,
    text::t,
    widgets::{controls::button, dialog::sheet, messages::error_toast},
};

pub fn dialogs(open: Signal<bool>, view: ReadSignal<numble::View>) -> View {
    let (code, is_made) = (create_signal(String::new()), create_signal(false));
    app::on_cue(move |cue| match cue {
        core::Cue::Numble(Cue::CodeMade(made)) => {
            code.set(made);
            is_made.set(true);
        }
        core::Cue::Numble(Cue::Opened) => is_made.set(false),
        core::Cue::Numble(Cue::BadCode(BadCode::Mistyped)) => error_toast(t("code-mistyped")),
        core::Cue::Numble(Cue::BadCode(BadCode::Newer)) => error_toast(t("code-newer")),
        core::Cue::Numble(Cue::BadPuzzle(refusal)) => error_toast(wording::refusal(refusal)),
        _ => {}
    });
    let forms = move || {
        let resume = view.with(|view| view.has_open_challenge).then(|| {
            let resume = button("button small", t("challenge-resume"), || {
                send(Event::Play(Mode::Challenge))
            });
            view! { div(class="buttons") { (resume) } }
        });
        View::from((
            form(t("challenge-code"), t("challenge-code-note"), t("play"), Event::OpenChallenge),
            resume,
            form(
                t("challenge-make"),
                t("challenge-make-note"),
                t("challenge-get-code"),
                Event::MakePuzzle,
            ),
            view! { p(class="note") { (t("challenge-pass-on-note")) } },
        ))
    };
    let made = move || {
        let copy_code = button("button", t("copy-code"), || send(Event::CopyCode));
        let copy_link = button("button primary", t("copy-link"), || send(Event::CopyLink));
        view! {
            p { (t("challenge-made-note")) }
            p(class="challenge-code") { (code.get_clone()) }
            div(class="buttons") { (copy_code) (copy_link) }
        }
    };
    View::from((
        sheet(open, || t("challenges").into(), forms),
        sheet(is_made, || t("challenge-made").into(), made),
    ))
}

fn form(
    label: &'static str,
    note: &'static str,
    action: &'static str,
    event: fn(String) -> Event,
) -> View {
    let text = create_signal(String::new());
    let submit = move |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        send(event(text.get_clone()));
    };
    view! {
        form(class="challenge-form", on:submit=submit) {
            label {
                strong { (label) } " " small { (note) }
                input(bind:value=text, autocomplete="off", "autocorrect"="off", "spellcheck"="false")
            }
            button(class="button small") { (action) }
        }
    }
}

/// The player's board beside that of the challenge's sender, if it had one.
pub fn side_by_side(board: &Board) -> Option<View> {
    let (rival, own) = (board.rival.as_ref()?, board.ending?.outcome);
    let clue = |tile: &numble::Tile| Some(Clue { symbol: tile.symbol?, mark: tile.mark? });
    let rows: Vec<Vec<_>> =
        board.rows.iter().map_while(|row| row.iter().map(clue).collect()).collect();
    let verdict = match own.score().cmp(&rival.outcome.score()) {
        Ordering::Less => t("challenge-ahead"),
        Ordering::Equal => t("challenge-level"),
        Ordering::Greater => t("challenge-behind"),
    };
    let sides = (side(t("you"), own, &rows), side(t("your-friend"), rival.outcome, &rival.rows));
    let style = format!("--tiles: {}", board.shape.tiles);
    Some(view! { div(class="duel", prop:style=style) { p { (verdict) } (sides) } })
}

fn side(name: &'static str, outcome: Outcome, rows: &[Vec<Clue>]) -> View {
    let score = format!("{}/{ROWS}", outcome.label());
    let rows = each(rows, |row| clue_row(row));
    view! { figure { figcaption { (name) " " strong { (score) } } (rows) } }
}
