//! The desktop, the program's window on it, and the stage of play in that.

use mikla_core::{
    app::{
        self as core, Route,
        lingo::{self, Event, Stage},
    },
    online::{Lobby, MatchKind},
    texts,
};
use sycamore::prelude::*;

use super::{
    chrome::{MainTitleBar, Taskbar},
    connection::Outage,
    context::{Lingo, OpenDialogs},
    cues,
    events::send,
    menu_bar::MenuBar,
    menus::menus,
    notices::{CopyByHand, Notices},
    pixels,
    shortcuts::Shortcuts,
    typing::{Handlers, Typing},
    welcome::{Awaiting, NewGameDialog, Welcome},
};
use crate::{
    app,
    lazy::{Lazy, OnDemand, Slot},
    text::t,
    widgets::{messages::Messages, show_let::ShowLet},
};

#[component]
pub fn Screen() -> View {
    let lingo = || {
        app::screen(|it| if let core::Screen::Lingo(view) = it { Some(view.clone()) } else { None })
    };
    view! { ShowLet(value=lingo, view=|view| view! { Desktop(view=view) }) }
}

#[component(inline_props)]
fn Desktop(view: ReadSignal<lingo::View>) -> View {
    pixels::keep_whole();
    let board = create_selector(move || view.with(|view| view.stage.board().cloned()));
    let handlers = Handlers {
        on_typed: |letters| send(Event::Typing(letters)),
        on_guess: |word| send(Event::Guess(word)),
        on_next: || send(Event::NextWord),
    };
    let typing = Typing::new(board, move || view.with(|view| view.typed.clone()), handlers);
    let words = create_selector(move || view.with(|view| view.words));
    let open = OpenDialogs::default();
    let lingo = Lingo { view, typing, open };
    provide_context(lingo);
    app::on_cue(move |cue| {
        if let core::Cue::Lingo(cue) = cue {
            cues::tell(cue.clone(), lingo);
        }
    });
    let stage = create_selector(move || view.with(|view| view.stage.clone()));
    let needs_server = create_selector(move || stage.with(needs_server));
    let has_dialog =
        create_selector(move || open.is_any_later() || view.with(|view| view.invited_to.is_some()));
    let style = pixels::above_keyboard();
    view! {
        div(class="screen lingo win95", prop:style=style) {
            div(class="w-desktop") {
                Shortcuts {}
                div(class="w-window w-program") {
                    MainTitleBar(words=words)
                    MenuBar(menus=menus(lingo), on_leave=move || typing.focus())
                    Notices {}
                    Outage(is_needed=needs_server)
                    main { Stages(stage=stage) }
                }
            }
            Taskbar {}
            NewGameDialog(open=open.new_game)
            OnDemand(slot=Slot::Dialogs(Route::Lingo), is_wanted=has_dialog)
            CopyByHand {}
            Messages {}
        }
    }
}

#[component(inline_props)]
fn Stages(stage: ReadSignal<Stage>) -> View {
    let is_welcome = create_selector(move || stage.with(|stage| matches!(stage, Stage::Welcome)));
    let awaited = create_selector(move || {
        stage.with(|stage| match stage {
            Stage::AwaitingRun => Some(t(texts::LINGO_AWAITING_RUN)),
            Stage::AwaitingMatch => Some(t(texts::LINGO_AWAITING_MATCH)),
            _ => None,
        })
    });
    let is_versus = create_selector(move || {
        stage.with(|stage| matches!(stage, Stage::Lobby(_) | Stage::Versus(_)))
    });
    view! {
        if is_welcome.get() { Welcome {} }
        if let Some(text) = awaited.get() { Awaiting(text=text) }
        Lazy(slot=Slot::Board(Route::Lingo))
        OnDemand(slot=Slot::Versus(Route::Lingo), is_wanted=is_versus)
    }
}

fn needs_server(stage: &Stage) -> bool {
    match stage {
        Stage::Welcome | Stage::AwaitingRun | Stage::Word(_) | Stage::Lobby(Lobby::Idle) => false,
        Stage::Lobby(_) | Stage::AwaitingMatch => true,
        Stage::Solo(solo) => solo.is_online,
        Stage::Versus(versus) => versus.game.kind != MatchKind::Bot,
    }
}
