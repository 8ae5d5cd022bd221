//! Numble's card on Home.

use mikla_core::{
    app::{Route, home},
    marks::Mark::{Absent, Correct, Present},
    puzzle::Score,
    save::DailyStatus,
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
        GameCard(route=Route::Numble, class="card card-numble", name="Numble", about=t("home-numble"), art=art) {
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
        if streak > 0 { Chip(text=t_count("home-streak", streak)) { Icon(path=icons::FLAME) } }
    }
}

fn progress(today: &DailyStatus) -> String {
    let rows = today.ruleset.rows();
    match (today.score, today.guesses) {
        _ if today.is_yesterday_open => t("home-yesterday-open").into(),
        (Some(Score::Guesses(guesses)), _) => {
            t_with("solved-in", &[("n", &guesses), ("of", &rows)])
        }
        (Some(_), _) => t("home-not-solved").into(),
        (None, 0) => t_with("puzzle-is-ready", &[("n", &today.today.get())]),
        (None, guesses) => t_count("home-tries-left", (rows - guesses) as u32),
    }
}
