//! The Lingo screen: a Windows 95 program, always in Latvian.

mod about;
pub mod art;
mod board;
mod chrome;
mod help;
mod leaderboard;
mod letters;
mod menu_bar;
mod menus;
mod notices;
mod pixels;
mod solo;
mod sounds;
mod typing;
mod wording;

use mikla_core::app::{
    self as core, Place,
    lingo::{self, Cue, Event, Stage},
};
pub use pixels::keep_pixels_whole;
use sycamore::prelude::*;

use self::typing::Typing;
use crate::{
    app,
    reactive::{only_if, part, when},
    sound,
    widgets::messages::{announce, messages, toast},
};

/// What every part of the screen has at hand.
#[derive(Clone, Copy)]
struct Lingo {
    view: ReadSignal<lingo::View>,
    typing: Typing,
    dialogs: Dialogs,
}

#[derive(Clone, Copy, Default)]
struct Dialogs {
    new_game: Signal<bool>,
    leaderboard: Signal<bool>,
    rules: Signal<bool>,
    accents: Signal<bool>,
    about: Signal<bool>,
}

fn send(event: Event) {
    app::send(core::Event::Lingo(event));
}

fn go_home() {
    app::send(core::Event::Open(Place::Home));
}

pub fn screen(whole: ReadSignal<core::View>, view: ReadSignal<lingo::View>) -> View {
    keep_pixels_whole();
    let typing = Typing::new(part(view, |view| view.stage.board().cloned()));
    let lingo = Lingo { view, typing, dialogs: Dialogs::default() };
    app::on_cue(move |cue| {
        if let core::Cue::Lingo(cue) = cue {
            tell(cue, lingo);
        }
    });
    let window = (
        chrome::main_title_bar(),
        menu_bar::menu_bar(menus::menus(lingo), move || typing.focus()),
        notices::notices(whole),
    );
    let stages = stages(lingo);
    let dialogs = (
        solo::new_game_dialog(lingo),
        leaderboard::dialog(lingo),
        help::rules(lingo.dialogs.rules),
        help::accents(lingo.dialogs.accents),
        about::about(lingo.dialogs.about),
        notices::copying(),
    );
    let (taskbar, fitted) = (chrome::taskbar(), pixels::above_keyboard());
    view! {
        div(class="screen lingo win95", lang="lv", prop:style=fitted.get_clone()) {
            div(class="w-desktop") {
                div(class="w-window w-program") { (window) main { (stages) } }
            }
            (taskbar)
            (dialogs)
            (messages())
        }
    }
}

fn stages(lingo: Lingo) -> View {
    let stage = part(lingo.view, |view| view.stage.clone());
    View::from((
        only_if(move || stage.with(|stage| *stage == Stage::Welcome), move || solo::welcome(lingo)),
        when(
            move || if let Stage::Solo(solo) = stage.get_clone() { Some(solo) } else { None },
            move |solo| solo::run(lingo, solo),
        ),
    ))
}

fn tell(cue: Cue, lingo: Lingo) {
    sound::play(sounds::for_cue(&cue));
    match cue {
        Cue::TooShort { by_one } => {
            lingo.typing.shake();
            toast(if by_one { "Ieraksti arī pirmo burtu" } else { "Vārds ir par īsu" });
        }
        Cue::Marked { clues, outcome, .. } => {
            let verdict = lingo.view.with(|view| match &view.stage {
                Stage::Solo(solo) if outcome.is_some() => wording::spoken_ending(solo),
                _ => String::new(),
            });
            announce(format!("{}. {verdict}", wording::spoken_row(&clues)));
        }
    }
}
