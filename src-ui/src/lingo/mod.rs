//! The Lingo screen: a Windows 95 program, always in Latvian.

mod about;
pub mod art;
mod board;
mod chrome;
mod connection;
mod cues;
mod help;
mod leaderboard;
mod letters;
mod lobby;
mod menu_bar;
mod menus;
mod notices;
mod pixels;
mod solo;
mod sounds;
mod typing;
mod verdict;
mod versus;
mod wording;

use mikla_core::app::{
    self as core, Place,
    lingo::{self, Event, Stage},
};
use mikla_core::online::{Lobby, MatchKind};
pub use pixels::keep_pixels_whole;

use self::typing::Typing;
use crate::{
    app,
    prelude::*,
    reactive::{only_if, part, when},
    widgets::messages::messages,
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
    consent: Signal<bool>,
    privacy: Signal<bool>,
    code: Signal<bool>,
    resign: Signal<bool>,
    verdict: Signal<bool>,
}

impl Dialogs {
    /// Nothing may cover a match whose clock has started.
    fn close_all(self) {
        let Self { new_game, leaderboard, rules, accents, about, privacy, code, .. } = self;
        for open in [new_game, leaderboard, rules, accents, about, privacy, code] {
            open.set(false);
        }
    }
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
            cues::tell(cue, lingo);
        }
    });
    let window = (
        chrome::main_title_bar(),
        menu_bar::menu_bar(menus::menus(lingo), move || typing.focus()),
        notices::notices(whole),
        connection::outage(lingo, move || view.with(|view| needs_server(&view.stage))),
    );
    let stages = stages(lingo);
    let dialogs = (
        solo::new_game_dialog(lingo),
        leaderboard::dialog(lingo),
        help::rules(lingo.dialogs.rules),
        help::accents(lingo.dialogs.accents),
        about::about(lingo.dialogs.about),
        View::from((
            connection::consent_dialog(lingo),
            connection::privacy_dialog(lingo.dialogs.privacy),
            lobby::code_dialog(lingo.dialogs.code),
            versus::resign_dialog(lingo.dialogs.resign),
        )),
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
        only_if(
            move || stage.with(|stage| *stage == Stage::AwaitingRun),
            move || solo::awaiting_run(lingo),
        ),
        when(
            move || if let Stage::Lobby(lobby) = stage.get_clone() { Some(lobby) } else { None },
            move |lobby| lobby::lobby(lingo, lobby),
        ),
        when(
            move || {
                if let Stage::Versus(versus) = stage.get_clone() { Some(*versus) } else { None }
            },
            move |versus| versus::versus(lingo, versus),
        ),
    ))
}

fn needs_server(stage: &Stage) -> bool {
    match stage {
        Stage::Welcome | Stage::AwaitingRun | Stage::Lobby(Lobby::Idle) => false,
        Stage::Lobby(_) => true,
        Stage::Solo(solo) => solo.is_served,
        Stage::Versus(versus) => versus.game.kind != MatchKind::Bot,
    }
}
