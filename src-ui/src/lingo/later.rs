//! What the welcome does not need, so that a page can load it later.

use mikla_core::{
    app::lingo::{Event, Stage},
    online::Move,
    texts,
};
use sycamore::prelude::*;

use super::{
    about::AboutDialog,
    career::CareerDialog,
    connection::{ConsentDialog, PrivacyDialog},
    context::Lingo,
    events::{play, send},
    help::{AccentsDialog, RulesDialog},
    leaderboard::LeaderboardDialog,
    lobby::{CodeDialog, LobbyPage},
    review::{ArchiveDialog, CoachDialog, StatisticsDialog},
    set_word::SetWordDialog,
    solo::Run,
    versus::{Match, Warning},
    word::WordPage,
};
use crate::{text::t, widgets::show_let::ShowLet};

/// A solo run, and a word that is played by itself.
#[component]
pub fn Boards() -> View {
    let Lingo { view, .. } = use_context();
    let solo = move || {
        view.with(|it| if let Stage::Solo(solo) = &it.stage { Some(solo.clone()) } else { None })
    };
    let word = move || {
        view.with(
            |it| if let Stage::Word(word) = &it.stage { Some((**word).clone()) } else { None },
        )
    };
    view! {
        ShowLet(value=solo, view=|solo| view! { Run(solo=solo) })
        ShowLet(value=word, view=|word| view! { WordPage(word=word) })
    }
}

/// One that can open over another comes after it.
#[component]
pub fn Dialogs() -> View {
    let Lingo { open, .. } = use_context();
    view! {
        LeaderboardDialog(open=open.leaderboard)
        CareerDialog(open=open.career)
        ArchiveDialog(open=open.archive)
        CoachDialog(open=open.coach)
        StatisticsDialog(open=open.statistics)
        RulesDialog(open=open.rules)
        AccentsDialog(open=open.accents)
        AboutDialog(open=open.about)
        ConsentDialog(open=open.consent)
        PrivacyDialog(open=open.privacy)
        CodeDialog(open=open.code)
        SetWordDialog(open=open.set_word)
        Warning(
            open=open.give_up,
            title=t(texts::LINGO_GIVE_UP),
            question=t(texts::LINGO_GIVE_UP_QUESTION),
            on_yes=|| send(Event::GiveUp),
        )
        Warning(
            open=open.resign,
            title=t(texts::LINGO_GIVE_UP),
            question=t(texts::LINGO_RESIGN_QUESTION),
            on_yes=|| play(Move::Resign),
        )

    }
}

/// The lobby and the match.
#[component]
pub fn Versus() -> View {
    let Lingo { view, .. } = use_context();
    let stage = move || view.with(|view| view.stage.clone());
    let lobby = move || if let Stage::Lobby(lobby) = stage() { Some(lobby) } else { None };
    let versus = move || if let Stage::Versus(versus) = stage() { Some(*versus) } else { None };
    view! {
        ShowLet(value=lobby, view=|lobby| view! { LobbyPage(lobby=lobby) })
        ShowLet(value=versus, view=|versus| view! { Match(versus=versus) })
    }
}
