//! What a host chooses.

use mikla_core::{
    app::{
        Setting,
        together::{Event, Setup},
    },
    bubble::Level,
    lingo::{Length, WordLanguage},
    numble::Difficulty,
    online::together::{DailyGame, Plan},
};
use sycamore::prelude::*;

use crate::{
    app::{set, setting},
    numble,
    text::{Text, t},
    together::{
        events::send,
        forms::{Form, NameField, use_nickname},
    },
    widgets::controls::Choice,
};

const ROUNDS: [(u32, &str); 4] = [(1, "1"), (3, "3"), (5, "5"), (10, "10")];

#[derive(Clone, Copy, PartialEq)]
enum Equations {
    Classic(Difficulty),
    Pro,
    Target,
}

fn equations() -> impl Iterator<Item = (Equations, &'static str)> {
    let classic = Difficulty::ALL.map(|it| (Equations::Classic(it), numble::difficulty(it)));
    classic.into_iter().chain([(Equations::Pro, t("pro")), (Equations::Target, t("target"))])
}

#[component]
pub fn RoomSetup() -> View {
    let (game, rounds, plays) =
        (create_signal(DailyGame::Numble), create_signal(3), create_signal(false));
    // `None` is the host's own puzzles.
    let (difficulty, length) = (
        create_signal(Some(Equations::Classic(Difficulty::Easy))),
        create_signal(Some(Length::Five)),
    );
    let (level, own, nickname) =
        (create_signal(Level::Easy), create_signal(String::new()), use_nickname());
    let setup = move || match (game.get(), difficulty.get(), length.get(), rounds.get()) {
        (DailyGame::Numble, Some(Equations::Pro), _, rounds) => Setup::Dealt(Plan::Pro { rounds }),
        (DailyGame::Numble, Some(Equations::Target), _, rounds) => {
            Setup::Dealt(Plan::Target { rounds })
        }
        (DailyGame::Numble, Some(Equations::Classic(difficulty)), _, rounds) => {
            Setup::Dealt(Plan::Numble { difficulty, rounds })
        }
        (DailyGame::Numble, None, ..) => Setup::Equations(own.get_clone()),
        (DailyGame::Bubble, .., rounds) => {
            Setup::Dealt(Plan::Bubble { level: level.get(), rounds })
        }
        (DailyGame::Lingo, _, Some(length), rounds) => Setup::Dealt(Plan::Lingo { length, rounds }),
        (DailyGame::Lingo, _, None, _) => Setup::Words(own.get_clone()),
    };
    let own_label = create_selector(move || match setup() {
        Setup::Dealt(_) => None,
        Setup::Equations(_) => Some((t("plan-equations"), "12+7=19\n6×8=48")),
        Setup::Words(_) => Some((t("plan-words"), t("plan-words-example"))),
    });
    let open = move || {
        send(Event::OpenRoom {
            setup: setup(),
            nickname: plays.get().then(|| nickname.get_clone()),
        })
    };
    let words = create_signal(untrack(|| setting(|settings| settings.words())));
    create_effect(move || {
        if words.get() != untrack(|| setting(|settings| settings.words())) {
            set(Setting::Words(words.get()));
        }
    });
    let games = Vec::from(DailyGame::ALL.map(|game| (game, game.name())));
    view! {
        Form(action=t("room-open"), on_submit=open) {
            Options(label=t("plan-game"), options=games, chosen=game)
            match game.get() {
                DailyGame::Numble => Options(label=t("bubble-level"), options=or_own(equations()), chosen=difficulty),
                DailyGame::Bubble => Options(label=t("bubble-level"), options=Level::ALL.map(|it| (it, it.name())).into(), chosen=level),
                DailyGame::Lingo => {
                    Options(label=t("lingo-words-heading"), options=WordLanguage::all().map(|it| (it, it.name())).collect(), chosen=words)
                    Options(label=t("plan-letters"), options=or_own(Length::ALL.into_iter().zip(["5", "7", "9"])), chosen=length)
                }
            }
            match own_label.get() {
                Some((label, example)) => {
                    label(r#for="own") { (label) }
                    textarea(id="own", rows="4", placeholder=example, "spellcheck"="false", bind:value=own)
                }
                None => Options(label=t("plan-rounds"), options=ROUNDS.into(), chosen=rounds),
            }
            Options(label=t("you"), options=vec![(false, t("plan-watch")), (true, t("plan-play"))], chosen=plays)
            if plays.get() { NameField(label=t("nickname"), value=nickname) }
            p(class="note") { Text(key="room-scoring") }
        }
    }
}

fn or_own<T>(
    options: impl IntoIterator<Item = (T, &'static str)>,
) -> Vec<(Option<T>, &'static str)> {
    options
        .into_iter()
        .map(|(option, name)| (Some(option), name))
        .chain([(None, t("plan-own"))])
        .collect()
}

#[component(inline_props)]
fn Options<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: Vec<(T, &'static str)>,
    chosen: Signal<T>,
) -> View {
    view! {
        strong(aria-hidden="true") { (label) }
        Choice(label=label, options=options, chosen=*chosen, on_choose=move |option| chosen.set(option))
    }
}
