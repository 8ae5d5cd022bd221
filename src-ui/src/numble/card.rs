//! Numble's card on Home.

use mikla_core::{
    app::{Route, home},
    marks::Mark::{Absent, Correct, Present},
    puzzle::Score,
    save::DailyStatus,
    texts,
};
use sycamore::prelude::*;

use super::board::ExampleRow;
use crate::{
    text::{t, t_count, t_with},
    widgets::{
        card::{Chip, GameCard},
        icons::{self, Icon},
    },
};

#[component(inline_props)]
pub fn Card(home: ReadSignal<home::View>) -> View {
    let today = create_selector(move || home.with(|home| home.daily(Route::Numble).cloned()));
    let art = view! {
        ExampleRow(symbols="7+9", marks=[Absent, Absent, Present])
        ExampleRow(symbols="9*4", marks=[Correct, Correct, Absent])
        ExampleRow(symbols="9*8", marks=[Correct; 3])
    };
    view! {
        GameCard(route=Route::Numble, class="card card-numble", name="Numble", about=t(texts::HOME_NUMBLE), art=art) {
            if let Some(today) = today.get_clone() {
                Today(today=today)
            }
        }
    }
}

#[component(inline_props)]
fn Today(today: DailyStatus) -> View {
    let (progress, streak) = (progress(&today), today.streak());
    view! {
        Chip(text=progress)
        if streak > 0 { Chip(text=t_count(texts::HOME_STREAK, streak)) { Icon(path=icons::FLAME) } }
    }
}

fn progress(today: &DailyStatus) -> String {
    let rows = today.ruleset.rows();
    match (today.score, today.guesses) {
        _ if today.is_yesterday_open => t(texts::HOME_YESTERDAY_OPEN).into(),
        (Some(Score::Guesses(guesses)), _) => {
            t_with(texts::SOLVED_IN, &[("n", &guesses), ("of", &rows)])
        }
        (Some(_), _) => t(texts::HOME_NOT_SOLVED).into(),
        (None, 0) => t_with(texts::PUZZLE_IS_READY, &[("n", &today.today.get())]),
        (None, guesses) => t_count(texts::HOME_TRIES_LEFT, (rows - guesses) as u32),
    }
}
