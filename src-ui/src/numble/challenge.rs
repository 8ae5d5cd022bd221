//! Challenges: opening one, making one, and both results side by side.

use std::cmp::Ordering;

use mikla_core::{
    app::numble::{Cue, Event, View as NumbleView},
    marks::Clue,
    numble::{BadCode, Tile},
    texts,
};
use sycamore::prelude::*;

use super::{
    board::ClueRow,
    context::{Numble, on_cue, send},
    wording,
};
use crate::{
    text::{Text, t},
    widgets::{controls::Button, dialog::Sheet, messages::error_toast},
};

#[component(inline_props)]
pub fn ChallengeDialogs(open: Signal<bool>) -> View {
    let (code, is_made) = (create_signal(String::new()), create_signal(false));
    on_cue(move |cue| match cue {
        Cue::CodeMade(made) => {
            code.set(made);
            is_made.set(true);
        }
        Cue::Opened => is_made.set(false),
        Cue::BadCode(BadCode::Mistyped) => error_toast(t(texts::CODE_MISTYPED)),
        Cue::BadCode(BadCode::Newer) => error_toast(t(texts::CODE_NEWER)),
        Cue::BadPuzzle(refusal) => error_toast(wording::refusal(refusal)),
        _ => {}
    });
    let made = move || {
        view! {
            p { Text(key=texts::CHALLENGE_MADE_NOTE) }
            p(class="challenge-code") { (code) }
            div(class="buttons") {
                Button(class="button", label=t(texts::COPY_CODE), on_press=|| send(Event::CopyCode))
                Button(class="button primary", label=t(texts::COPY_LINK), on_press=|| send(Event::CopyLink))
            }
        }
    };
    view! {
        Sheet(open=open, title=t(texts::CHALLENGES), content=Forms)
        Sheet(open=is_made, title=t(texts::CHALLENGE_MADE), content=made)
    }
}

#[component]
fn Forms() -> View {
    let can_resume = use_context::<Numble>().view.with(|view| view.has_open_challenge);
    view! {
        Form(
            label=t(texts::CHALLENGE_CODE),
            note=t(texts::CHALLENGE_CODE_NOTE),
            action=t(texts::PLAY),
            event=Event::OpenChallenge,
        )
        if can_resume {
            div(class="buttons") {
                Button(label=t(texts::CHALLENGE_RESUME), on_press=|| send(Event::ResumeChallenge))
            }
        }
        Form(
            label=t(texts::CHALLENGE_MAKE),
            note=t(texts::CHALLENGE_MAKE_NOTE),
            action=t(texts::CHALLENGE_GET_CODE),
            event=Event::MakePuzzle,
        )
        p(class="note") { Text(key=texts::CHALLENGE_PASS_ON_NOTE) }
    }
}

#[component(inline_props)]
fn Form(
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

/// The player's finished board beside that of the challenge's sender, if it had one.
#[component]
pub fn Duel() -> View {
    let Numble { view, .. } = use_context();
    let view = create_selector(move || view.get_clone());
    view! { (view.with(side_by_side)) }
}

fn side_by_side(view: &NumbleView) -> Option<View> {
    let (rival, game) = (view.stage.puzzle()?.rival.clone()?, view.game.as_ref()?);
    let ending = game.ending.as_ref()?;
    let verdict = match ending.score.cmp(&rival.score) {
        Ordering::Less => t(texts::CHALLENGE_AHEAD),
        Ordering::Equal => t(texts::CHALLENGE_LEVEL),
        Ordering::Greater => t(texts::CHALLENGE_BEHIND),
    };
    let clue = |tile: &Tile| Some(Clue { symbol: tile.symbol?, mark: tile.mark? });
    let marked =
        |rows: &[Vec<Tile>]| rows.iter().map_while(|row| row.iter().map(clue).collect()).collect();
    let boards = Vec::from_iter(game.board.grids.iter().map(|grid| marked(&grid.rows)));
    let [own, theirs] = [ending.score, rival.score].map(|score| score.shared(ending.rows));
    let tiles = game.board.tiles.to_string();
    Some(view! {
        div(class="duel", data-tiles=tiles) {
            p { (verdict) }
            Side(name=t(texts::YOU), score=own, boards=boards)
            Side(name=t(texts::YOUR_FRIEND), score=theirs, boards=rival.boards)
        }
    })
}

#[component(inline_props)]
fn Side(name: &'static str, score: String, boards: Vec<Vec<Vec<Clue>>>) -> View {
    let boards = Vec::from_iter(boards.into_iter().map(|rows| {
        let rows = Vec::from_iter(rows.into_iter().map(|clues| view! { ClueRow(clues=clues) }));
        view! { div { (rows) } }
    }));
    view! { figure { figcaption { (name) " " strong { (score) } } (boards) } }
}
