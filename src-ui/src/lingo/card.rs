//! Lingo's card on Home.

use mikla_core::{
    app::{Route, home},
    puzzle::Score,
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
        GameCard(route=Route::Lingo, class="card card-lingo win95", name="Lingo", about=t("home-lingo"), art=art) {
            if let Some(rating) = rating.get() { Chip(text=t_with("home-lingo-rating", &[("n", &rating)])) }
            match progress.get_clone() { text => Chip(text=text) }
        }
    }
}

fn progress(home: &home::View) -> String {
    let (lingo, daily) = (&home.lingo, home.daily(Route::Lingo));
    let (streak, rows) = daily.map_or((0, 0), |daily| (daily.streak(), daily.ruleset.rows()));
    match (lingo.open_score, daily.and_then(|daily| daily.score), lingo.best_score) {
        _ if lingo.in_match => t("home-lingo-match").into(),
        (Some(score), ..) => t_with("home-lingo-open", &[("n", &score)]),
        _ if daily.is_some_and(|daily| daily.is_yesterday_open) => t("home-yesterday-open").into(),
        _ if streak > 1 => t_count("home-streak", streak),
        (_, Some(Score::Guesses(guesses)), _) => {
            t_with("solved-in", &[("n", &guesses), ("of", &rows)])
        }
        (_, Some(_), _) => t("home-lingo-missed").into(),
        (.., Some(score)) => t_with("home-lingo-best", &[("n", &score)]),
        _ => t("home-lingo-new").into(),
    }
}
