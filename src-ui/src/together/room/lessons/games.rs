//! The fields for a game whose puzzles the server deals.

use mikla_core::{
    app::Route,
    bubble::Level,
    lingo::{Length, WordLanguage},
    numble::Variant,
    puzzle::{RoundSetup, Ruleset},
    texts,
};
use sycamore::prelude::*;

use super::{
    draft::Draft,
    options::{Options, ROUNDS},
};
use crate::text::{t, variant_name};

#[component(inline_props)]
pub fn GameFields(draft: Draft, game: Route) -> View {
    let Draft { dealt, words, rounds, .. } = draft;
    let chosen = move || dealt.with(|round| (round.ruleset, round.sprint));
    let choose =
        move |(ruleset, sprint)| dealt.set(RoundSetup { sprint, ..RoundSetup::new(ruleset, None) });
    let length =
        move || if let Ruleset::Lingo(_, length) = chosen().0 { length } else { Length::Five };
    let choose_word = move |language, length| {
        words.set(language);
        choose((Ruleset::Lingo(language, length), false));
    };
    let levels = |levels: Vec<_>| view! { Options(label=t(texts::BUBBLE_LEVEL), options=levels, chosen=chosen, on_choose=choose) };
    let fields = match game {
        Route::Bubble => {
            levels(Level::ALL.map(|it| ((Ruleset::Bubble(it), false), it.name())).into())
        }
        Route::Lingo => view! {
            Words(chosen=*words, on_choose=move |language| choose_word(language, length()))
            Options(
                label=t(texts::PLAN_LETTERS),
                options=Length::LISTED.into_iter().zip(["5", "7", "9"]).collect(),
                chosen=length,
                on_choose=move |length| choose_word(words.get(), length),
            )
        },
        _ => {
            // Classic ones are dealt by their difficulty.
            let variants = Variant::ALL.iter().filter(|&&it| it != Variant::Classic);
            let variants = variants.map(|&it| ((Ruleset::Numble(it), false), variant_name(it)));
            levels(
                variants.chain([((RoundSetup::SPRINT.ruleset, true), t(texts::SPRINT))]).collect(),
            )
        }
    };
    view! {
        (fields)
        Options(label=t(texts::PLAN_ROUNDS), options=ROUNDS.into(), chosen=move || rounds.get(), on_choose=move |count| rounds.set(count))
    }
}

#[component(inline_props)]
pub fn Words(
    chosen: ReadSignal<WordLanguage>,
    on_choose: impl Fn(WordLanguage) + Copy + 'static,
) -> View {
    let languages = Vec::from_iter(WordLanguage::all().map(|it| (it, it.name())));
    view! { Options(label=t(texts::LINGO_WORDS_HEADING), options=languages, chosen=move || chosen.get(), on_choose=on_choose) }
}
