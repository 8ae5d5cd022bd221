//! The sheet in which a game for a friend is chosen.

use mikla_core::{
    app::{
        Route,
        online::Status,
        together::{Event, FriendEvent},
    },
    bubble::Level,
    lingo::Length,
    numble::Variant,
    online::together::Contest,
    puzzle::Ruleset,
    texts,
};
use sycamore::prelude::*;

use crate::{
    app,
    online::{address, status},
    text::{Text, t, variant_name},
    together::{
        context::Together,
        events::send,
        forms::{Form, NicknameField, use_nickname},
        invitation::WhatIsSent,
        room::lessons::{Options, Words},
    },
    widgets::dialog::Sheet,
};

const VARIANTS: [Variant; 5] =
    [Variant::Classic, Variant::Pro, Variant::Maxi, Variant::Duo, Variant::Target];

#[component]
pub fn NewDuel() -> View {
    let Together { new_duel, .. } = use_context();
    view! { Sheet(open=new_duel, title=t(texts::FRIEND_PLAY), content=ChooseContest) }
}

#[component]
fn ChooseContest() -> View {
    if untrack(status) == Status::NoServer {
        return view! { p { Text(key=texts::FRIEND_NEEDS_SERVER) } };
    }
    let (game, nickname) = (create_signal(Route::Numble), use_nickname());
    let equation = create_signal(Contest::Race(Ruleset::DAILY_EQUATION));
    let (level, is_shared) = (create_signal(Level::Easy), create_signal(false));
    let words = create_signal(untrack(app::words));
    let contest = create_selector(move || match game.get() {
        Route::Bubble => Contest::Race(Ruleset::Bubble(level.get())),
        Route::Lingo if is_shared.get() => Contest::SharedBoard(words.get()),
        Route::Lingo => Contest::Race(Ruleset::Lingo(words.get(), Length::Five)),
        _ => equation.get(),
    });
    let invite = move || {
        let (contest, nickname) = (contest.get(), nickname.get_clone());
        send(Event::Friend(FriendEvent::Invite { contest, nickname }))
    };
    let games = vec![(Route::Numble, "Numble"), (Route::Bubble, "Bubble"), (Route::Lingo, "Lingo")];
    let fields = move || match game.get() {
        Route::Bubble => {
            let levels = Level::ALL.map(|it| (it, it.name())).into();
            view! { Options(label=t(texts::BUBBLE_LEVEL), options=levels, chosen=move || level.get(), on_choose=move |it| level.set(it)) }
        }
        Route::Lingo => {
            let ways = vec![(false, t(texts::FRIEND_RACE)), (true, t(texts::FRIEND_BOARD))];
            view! {
                Options(label=t(texts::FRIEND_HOW), options=ways, chosen=move || is_shared.get(), on_choose=move |it| is_shared.set(it))
                Words(chosen=*words, on_choose=move |it| words.set(it))
            }
        }
        _ => {
            let races = VARIANTS.map(|it| (Contest::Race(Ruleset::Numble(it)), variant_name(it)));
            let all = races.into_iter().chain([(Contest::Sprint, t(texts::SPRINT))]).collect();
            view! { Options(label=t(texts::FRIEND_HOW), options=all, chosen=move || equation.get(), on_choose=move |it| equation.set(it)) }
        }
    };
    let about = contest.map(|contest| match contest {
        Contest::SharedBoard(_) => t(texts::FRIEND_BOARD_NOTE),
        _ => t(texts::FRIEND_RACE_NOTE),
    });
    let unagreed = untrack(|| (status() == Status::NotAgreed).then(address));
    let unagreed = unagreed
        .map(|server| view! { WhatIsSent(sentence=t(texts::JOINING_SENDS), server=server) });
    view! {
        Form(action=t(texts::FRIEND_GET_LINK), on_submit=invite) {
            Options(label=t(texts::PLAN_GAME), options=games, chosen=move || game.get(), on_choose=move |it| game.set(it))
            (fields)
            p(class="note") { (about) }
            NicknameField {}
        }
        (unagreed)
    }
}
