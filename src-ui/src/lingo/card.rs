//! Lingo's card on Home.

use mikla_core::{
    app::{Route, home},
    puzzle::Score,
    texts,
};
use sycamore::prelude::*;

use super::{art::Logo, pixels};
use crate::{
    text::{t, t_count, t_with},
    widgets::card::{Chip, GameCard},
};

#[component(inline_props)]
pub fn Card(home: ReadSignal<home::View>) -> View {
    pixels::keep_whole();
    let rating = create_selector(move || home.with(|home| home.lingo.rating));
    let progress = create_selector(move || home.with(progress));
    let art = view! { Logo {} };
    view! {
        GameCard(route=Route::Lingo, class="card card-lingo win95", name="Lingo", about=t(texts::HOME_LINGO), art=art) {
            if let Some(rating) = rating.get() { Chip(text=t_with(texts::HOME_LINGO_RATING, &[("n", &rating)])) }
            match progress.get_clone() { text => Chip(text=text) }
        }
    }
}

fn progress(home: &home::View) -> String {
    let (lingo, daily) = (&home.lingo, home.daily(Route::Lingo));
    let (streak, rows) = daily.map_or((0, 0), |daily| (daily.streak(), daily.ruleset.rows()));
    match (lingo.open_score, daily.and_then(|daily| daily.score), lingo.best_score) {
        _ if lingo.in_match => t(texts::HOME_LINGO_MATCH).into(),
        (Some(score), ..) => t_with(texts::HOME_LINGO_OPEN, &[("n", &score)]),
        _ if daily.is_some_and(|daily| daily.is_yesterday_open) => {
            t(texts::HOME_YESTERDAY_OPEN).into()
        }
        _ if streak > 1 => t_count(texts::HOME_STREAK, streak),
        (_, Some(Score::Guesses(guesses)), _) => {
            t_with(texts::SOLVED_IN, &[("n", &guesses), ("of", &rows)])
        }
        (_, Some(_), _) => t(texts::HOME_LINGO_MISSED).into(),
        (.., Some(score)) => t_with(texts::HOME_LINGO_BEST, &[("n", &score)]),
        _ => t(texts::HOME_LINGO_NEW).into(),
    }
}
