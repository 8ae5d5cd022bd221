//! What a host chooses.

use mikla_core::{
    app::{
        Route,
        together::{Event, OwnPuzzles, Setup},
    },
    bubble::Level,
    lingo::{Length, WordLanguage},
    numble::Variant,
    puzzle::Ruleset,
    texts,
};
use sycamore::prelude::*;

use crate::{
    app,
    text::{Text, t, variant_name},
    together::{
        context::Together,
        events::send,
        forms::{Form, NicknameField, use_nickname},
    },
    widgets::controls::Choice,
};

const ROUNDS: [(u32, &str); 4] = [(1, "1"), (3, "3"), (5, "5"), (10, "10")];

#[derive(Clone, Copy, PartialEq)]
enum Equations {
    Dealt(Variant),
    Sprint,
}

/// Classic ones are dealt by their difficulty.
fn equations() -> impl Iterator<Item = (Equations, &'static str)> {
    let variants = Variant::ALL.iter().filter(|&&it| it != Variant::Classic);
    variants
        .map(|&it| (Equations::Dealt(it), variant_name(it)))
        .chain([(Equations::Sprint, t(texts::SPRINT))])
}

#[component]
pub fn RoomSetup() -> View {
    let kept = use_context::<Together>().view.with_untracked(|view| view.own_puzzles.clone());
    let (game, words, own) = match kept {
        Some(OwnPuzzles::Words(language, text)) if !text.is_empty() => {
            (Route::Lingo, language, text)
        }
        Some(OwnPuzzles::Equations(text)) => (Route::Numble, untrack(app::words), text),
        _ => (Route::Numble, untrack(app::words), String::new()),
    };
    // `None` is the host's own puzzles.
    let variant = create_signal(own.is_empty().then_some(Equations::Dealt(Variant::Easy)));
    let length = create_signal(own.is_empty().then_some(Length::Five));
    let (game, words, own) = (create_signal(game), create_signal(words), create_signal(own));
    let (level, rounds, plays) =
        (create_signal(Level::Easy), create_signal(3), create_signal(false));
    let nickname = use_nickname();
    let setup = move || {
        let ruleset = match (game.get(), variant.get(), length.get()) {
            (Route::Numble, Some(Equations::Dealt(variant)), _) => Ruleset::Numble(variant),
            (Route::Numble, Some(Equations::Sprint), _) => {
                return Setup::Sprint { rounds: rounds.get() };
            }
            (Route::Numble, None, _) => return Setup::Own(OwnPuzzles::Equations(own.get_clone())),
            (Route::Bubble, ..) => Ruleset::Bubble(level.get()),
            (.., Some(length)) => Ruleset::Lingo(words.get(), length),
            (.., None) => return Setup::Own(OwnPuzzles::Words(words.get(), own.get_clone())),
        };
        Setup::Dealt { ruleset, rounds: rounds.get() }
    };
    create_effect(move || {
        if let Setup::Own(puzzles) = setup() {
            send(Event::EditPuzzles(puzzles));
        }
    });
    let own_label = create_selector(move || match setup() {
        Setup::Dealt { .. } | Setup::Sprint { .. } => None,
        Setup::Own(OwnPuzzles::Equations(_)) => Some((t(texts::PLAN_EQUATIONS), "12+7=19\n6×8=48")),
        Setup::Own(OwnPuzzles::Words(..)) => {
            Some((t(texts::PLAN_WORDS), t(texts::PLAN_WORDS_EXAMPLE)))
        }
    });
    let open = move || {
        send(Event::OpenRoom {
            setup: setup(),
            nickname: plays.get().then(|| nickname.get_clone()),
        })
    };
    let games = Vec::from(
        Ruleset::featured(words.get_untracked()).map(|it| (Route::of(it), it.game_name())),
    );
    view! {
        Form(action=t(texts::ROOM_OPEN), on_submit=open) {
            Options(label=t(texts::PLAN_GAME), options=games, chosen=game)
            match game.get() {
                Route::Numble => Options(label=t(texts::BUBBLE_LEVEL), options=or_own(equations()), chosen=variant),
                Route::Bubble => Options(label=t(texts::BUBBLE_LEVEL), options=Level::ALL.map(|it| (it, it.name())).into(), chosen=level),
                _ => {
                    Options(label=t(texts::LINGO_WORDS_HEADING), options=WordLanguage::all().map(|it| (it, it.name())).collect(), chosen=words)
                    Options(label=t(texts::PLAN_LETTERS), options=or_own(Length::ALL.into_iter().zip(["5", "7", "9"])), chosen=length)
                }
            }
            match own_label.get() {
                Some((label, example)) => {
                    label(r#for="own") { (label) }
                    textarea(id="own", rows="4", placeholder=example, "spellcheck"="false", bind:value=own)
                }
                None => Options(label=t(texts::PLAN_ROUNDS), options=ROUNDS.into(), chosen=rounds),
            }
            Options(label=t(texts::YOU), options=vec![(false, t(texts::PLAN_WATCH)), (true, t(texts::PLAN_PLAY))], chosen=plays)
            if plays.get() { NicknameField {} }
            p(class="note") { Text(key=texts::ROOM_SCORING) }
        }
    }
}

fn or_own<T>(
    options: impl IntoIterator<Item = (T, &'static str)>,
) -> Vec<(Option<T>, &'static str)> {
    options
        .into_iter()
        .map(|(option, name)| (Some(option), name))
        .chain([(None, t(texts::PLAN_OWN))])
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
