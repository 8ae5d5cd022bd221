//! Number Bubble's card on Home.

use mikla_core::{
    app::{Route, home},
    texts,
};
use sycamore::prelude::*;

use super::art::Cluster;
use crate::{
    text::{t, t_count, t_with},
    widgets::{
        card::{Chip, GameCard},
        icons::{self, Icon},
    },
};

#[component(inline_props)]
pub fn Card(home: ReadSignal<home::View>) -> View {
    let best = create_selector(move || home.with(|home| home.bubble.best_rank));
    let is_paused = create_selector(move || home.with(|home| home.bubble.is_paused));
    let is_ready = create_selector(move || {
        home.with(|home| home.daily(Route::Bubble).is_none_or(|it| it.score.is_none()))
    });
    let streak = create_selector(move || {
        home.with(|home| home.daily(Route::Bubble).map_or(0, |it| it.streak()))
    });
    let art = view! { Cluster {} };
    view! {
        GameCard(route=Route::Bubble, class="card card-bubble", name="Number Bubble", about=t(texts::HOME_BUBBLE), art=art) {
            if let Some(rank) = best.get() {
                Chip(text=t_with(texts::HOME_BEST_RANK, &[("rank", &rank.name())]))
            }
            if is_paused.get() { Chip(text=t(texts::HOME_BUBBLE_PAUSED)) } else if is_ready.get() { Chip(text=t(texts::HOME_DAILY_READY)) } else if streak.get() > 0 {
                Chip(text=t_count(texts::HOME_STREAK, streak.get())) { Icon(path=icons::FLAME) }
            } else { Chip(text=t(texts::HOME_DAILY_PLAYED)) }
        }
    }
}
