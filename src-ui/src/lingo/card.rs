//! Lingo's card on Home.

use mikla_core::app::{Route, home, lingo};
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
    let progress = create_selector(move || home.with(|home| progress(&home.lingo)));
    let art = view! { Logo {} };
    view! {
        GameCard(route=Route::Lingo, class="card card-lingo win95", name="Lingo", about=t("home-lingo"), art=art) {
            if let Some(rating) = rating.get() { Chip(text=t_with("home-lingo-rating", &[("n", &rating)])) }
            match progress.get_clone() { text => Chip(text=text) }
        }
    }
}

fn progress(lingo: &lingo::Card) -> String {
    match (lingo.open_score, lingo.best_score) {
        _ if lingo.in_match => t("home-lingo-match").into(),
        (None, _) if lingo.streak > 1 => t_count("home-streak", lingo.streak),
        (Some(score), _) => t_with("home-lingo-open", &[("n", &score)]),
        (None, Some(score)) => t_with("home-lingo-best", &[("n", &score)]),
        (None, None) => t("home-lingo-new").into(),
    }
}
