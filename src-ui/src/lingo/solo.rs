//! A solo run: choosing a length, the score line, the end of a word, and the end of the game.

use mikla_core::{
    app::lingo::{Ending, Event, Solo, Stage},
    lingo::{Length, Outcome, ROWS, Word, points_for_row},
};

use super::{
    Lingo, art, board,
    chrome::{self, button, default_button, leading_button, link},
    send,
    wording::{capitals, letters, points},
};
use crate::{
    prelude::*,
    reactive::{each, only_if, part, redraw},
};

fn lengths(chosen: Signal<Length>) -> View {
    let names = ["viegli", "vidēji", "grūti"];
    let options = Length::ALL.into_iter().zip(names);
    let options = options.map(|(length, name)| (length, format!("{} – {name}", letters(length))));
    chrome::options("Vārda garums", options, chosen)
}

pub fn welcome(lingo: Lingo) -> View {
    let length = create_signal(Length::Five);
    let name = part(lingo.view, |view| view.name.clone());
    let buttons = (
        leading_button("Sākt", move || send(Event::Start(length.get()))),
        button("Ranžēts režīms", || send(Event::ShowLobby(true))),
    );
    let lengths = lengths(length);
    view! {
        div(class="w-welcome") {
            div(class="w-field w-banner", aria-hidden="true") { (art::logo()) }
            div(class="w-form", on:keydown=chrome::press_default_on_enter) {
                p { "Tavs vārds: " b { (name.get_clone()) } }
                (lengths)
                div(class="w-buttons") { (buttons) }
            }
        }
    }
}

pub fn awaiting_run(lingo: Lingo) -> View {
    let another = button("Jauna spēle…", move || lingo.dialogs.new_game.set(true));
    view! {
        div(class="w-welcome") {
            div(class="w-field w-banner", aria-hidden="true") { (art::logo()) }
            div(class="w-form") {
                p { "Gaidu vārdu no servera. Bez savienojuma jauna spēle notiks šajā ierīcē." }
                div(class="w-buttons") { (another) }
            }
        }
    }
}

pub fn new_game_dialog(lingo: Lingo) -> View {
    let (open, length) = (lingo.dialogs.new_game, create_signal(Length::Five));
    let content = move || {
        let stage = lingo.view.with(|view| view.stage.clone());
        length.set(stage.board().map_or(length.get(), |board| board.length));
        let warning = match stage {
            Stage::Solo(solo) if solo.hearts > 0 && solo.score > 0 => {
                let text =
                    format!("Iesāktā spēle beigsies. Tās rezultāts: {}.", points(solo.score));
                view! { p { (text) } }
            }
            _ => View::new(),
        };
        View::from((lengths(length), warning))
    };
    chrome::dialog(open, "Jauna spēle", content, move || {
        let start = move || {
            open.set(false);
            send(Event::Start(length.get()));
            lingo.typing.focus();
        };
        View::from((default_button("Sākt", start), button("Atcelt", move || open.set(false))))
    })
}

pub fn run(lingo: Lingo, solo: ReadSignal<Solo>) -> View {
    let board = part(solo, |solo| solo.board.clone());
    let told = board::after_flip(solo, board);
    let hearts = redraw(move || told.with(|solo| solo.hearts), art::hearts);
    let field = board::field(lingo, board);
    let ending = redraw(
        move || told.with(|solo| (solo.ending.clone(), solo.hearts > 0)),
        move |(ending, goes_on)| match ending {
            Some(ending) => word_ending(lingo, &ending, goes_on),
            None => progress(solo),
        },
    );
    let game_over = only_if(move || told.with(|s| s.hearts == 0), move || game_over(lingo, solo));
    view! {
        div(class="w-play") {
            div(class="w-scores") {
                (hearts)
                p(class="w-counter") { span { "Punkti" } b(data-score="") { (told.with(|s| s.score)) } }
                p(class="w-counter") { span { "Vārdi" } b { (told.with(|s| s.words_solved)) } }
            }
            (field)
            div(class="w-status") { (ending) }
        }
        (game_over)
    }
}

fn progress(solo: ReadSignal<Solo>) -> View {
    let row =
        part(solo, |solo| (solo.board.rows.len() + usize::from(solo.board.is_open)).min(ROWS));
    view! {
        p(class="w-cell") {
            span { (format!("{}. rinda no {ROWS}", row.get())) }
            span { (format!("Balva: {}", points(points_for_row(row.get())))) }
        }
    }
}

pub fn look_up(answer: &Word) -> View {
    let word = answer.clone();
    link("Skatīt Tēzaurā", move || send(Event::LookUp(word.clone())))
}

fn word_ending(lingo: Lingo, ending: &Ending, goes_on: bool) -> View {
    let verdict = match ending.outcome {
        Outcome::Solved { points: won } => {
            view! { b { "Pareizi!" } span { (format!("+{}", points(won))) } }
        }
        Outcome::Missed => {
            let (answer, link) = (capitals(&ending.answer), look_up(&ending.answer));
            view! { span { "Vārds: " b(data-answer="") { (answer) } } (link) }
        }
    };
    let next = match goes_on {
        true => default_button("Tālāk", move || {
            send(Event::NextWord);
            lingo.typing.focus();
        }),
        false => default_button("Vēlreiz", move || lingo.dialogs.new_game.set(true)),
    };
    view! { p(class="w-cell") { (verdict) } (next) }
}

fn game_over(lingo: Lingo, solo: ReadSignal<Solo>) -> View {
    let open = create_signal(false);
    chrome::open_after_answer(open);
    let content = move || {
        let Solo { score, words_solved, ending, place, .. } = solo.get_clone();
        let answer = each(ending, |Ending { answer, .. }| {
            let (word, link) = (capitals(&answer), look_up(&answer));
            view! { p { "Vārds bija " b { (word) } ". " (link) } }
        });
        let place = each(place, |place| view! { p { (format!("{place}. vieta šajā ierīcē!")) } });
        view! {
            div(class="w-result") {
                (art::hearts(0))
                strong { (points(score)) }
                p { (format!("Atminēti vārdi: {words_solved}")) }
                (place)
                (answer)
            }
        }
    };
    chrome::dialog(open, "Spēle beigusies", content, move || {
        let again = move || {
            open.set(false);
            send(Event::Start(solo.with(|solo| solo.board.length)));
            lingo.typing.focus();
        };
        let leaders = move || {
            open.set(false);
            lingo.dialogs.leaderboard.set(true);
        };
        View::from((
            default_button("Vēlreiz", again),
            button("Līderi", leaders),
            button("Kopīgot", || send(Event::Share)),
        ))
    })
}
