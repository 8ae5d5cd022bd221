//! A solo run: the score line, the end of a word, and the end of the game.

use mikla_core::{
    app::lingo::{Ending, Event, Solo},
    lingo::{Outcome, ROWS, Word, WordLanguage, points_for_row},
    texts,
};
use sycamore::prelude::*;

use super::{
    art::Hearts,
    board::Board,
    chrome::{Dialog, open_after_answer},
    context::Lingo,
    controls::{Button, DefaultButton, LinkButton},
    events::send,
    flip::after_flip,
    wording::{capitals, points, row_of_six},
};
use crate::text::{Text, t, t_with};

#[component(inline_props)]
pub fn Run(solo: ReadSignal<Solo>) -> View {
    let board = create_selector(move || solo.with(|solo| solo.board.clone()));
    let shown = after_flip(solo, board);
    let hearts = create_selector(move || shown.with(|solo| solo.hearts));
    let score = shown.map(|solo| solo.score.to_string());
    let words = shown.map(|solo| solo.words_solved.to_string());
    let ending = create_selector(move || shown.with(|solo| (solo.ending.clone(), solo.hearts > 0)));
    let is_over = create_selector(move || hearts.get() == 0);
    view! {
        div(class="w-play") {
            div(class="w-scores") {
                Hearts(left=hearts)
                p(class="w-counter") { span { Text(key=texts::LINGO_POINTS_HEADING) } b(data-score="") { (score) } }
                p(class="w-counter") { span { Text(key=texts::LINGO_WORDS_HEADING) } b { (words) } }
            }
            Board(board=board)
            div(class="w-status") {
                match ending.get_clone() {
                    (Some(ending), goes_on) => WordEnding(ending=ending, goes_on=goes_on),
                    (None, _) => Progress(solo=solo),
                }
            }
        }
        if is_over.get() { GameOver(solo=solo) }
    }
}

#[component(inline_props)]
fn Progress(solo: ReadSignal<Solo>) -> View {
    let row = create_selector(move || {
        solo.with(|solo| (solo.board.rows.len() + usize::from(solo.board.is_open)).min(ROWS))
    });
    let position = row.map(|&row| row_of_six(row));
    let prize =
        row.map(|&row| t_with(texts::LINGO_PRIZE, &[("points", &points(points_for_row(row)))]));
    view! { p(class="w-cell") { span { (position) } span { (prize) } } }
}

/// Opens the word's entry in a dictionary: that of the board's language, unless another is given.
#[component(inline_props)]
pub fn DictionaryLink(word: Word, label: Option<String>, language: Option<WordLanguage>) -> View {
    let language =
        language.unwrap_or(use_context::<Lingo>().view.with_untracked(|view| view.words));
    let label = label.unwrap_or_else(|| {
        t_with(texts::LINGO_LOOK_UP, &[("dictionary", &language.dictionary_name())])
    });
    let look_up = move || send(Event::LookUp(language, word.clone()));
    view! { LinkButton(label=label, on_press=look_up) }
}

#[component(inline_props)]
fn WordEnding(ending: Ending, goes_on: bool) -> View {
    let Lingo { typing, open, .. } = use_context();
    let won =
        if let Outcome::Solved { points: won } = ending.outcome { Some(points(won)) } else { None };
    let answer = capitals(&ending.answer);
    let next_word = move || {
        send(Event::NextWord);
        typing.focus();
    };
    view! {
        p(class="w-cell") {
            if let Some(won) = won {
                b { Text(key=texts::LINGO_CORRECT) } span { "+" (won) }
            } else {
                span { Text(key=texts::LINGO_WORD_LABEL) " " b(data-answer="") { (answer) } }
                DictionaryLink(word=ending.answer)
            }
        }
        if goes_on {
            DefaultButton(label=t(texts::LINGO_NEXT), on_press=next_word)
        } else {
            DefaultButton(label=t(texts::LINGO_AGAIN), on_press=move || open.new_game.set(true))
        }
    }
}

#[component(inline_props)]
fn GameOver(solo: ReadSignal<Solo>) -> View {
    let Lingo { typing, open: others, .. } = use_context();
    let open = create_signal(false);
    open_after_answer(open);
    let content = move || {
        let Solo { score, words_solved, ending, place, .. } = solo.get_clone();
        let score = points(score);
        let answer = ending.map(|ending| (capitals(&ending.answer), ending.answer));
        view! {
            div(class="w-result") {
                Hearts(left=0)
                strong { (score) }
                p { Text(key=texts::LINGO_WORDS_FOUND) " " (words_solved) }
                if let Some(place) = place { p { (t_with(texts::LINGO_LOCAL_PLACE, &[("n", &place)])) } }
                if let Some((written, word)) = answer {
                    p { Text(key=texts::LINGO_WORD_WAS) " " b { (written) } ". " DictionaryLink(word=word) }
                }
            }
        }
    };
    let again = move || {
        open.set(false);
        send(Event::Start(solo.with(|solo| solo.board.length)));
        typing.focus();
    };
    let leaders = move || {
        open.set(false);
        others.leaderboard.set(true);
    };
    let buttons = move || {
        view! {
            DefaultButton(label=t(texts::LINGO_AGAIN), on_press=again)
            Button(label=t(texts::LINGO_LEADERS), on_press=leaders)
            Button(label=t(texts::LINGO_SHARE), on_press=|| send(Event::Share))
        }
    };
    view! { Dialog(open=open, title=t(texts::LINGO_GAME_OVER), content=content, buttons=buttons) }
}
