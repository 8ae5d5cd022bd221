//! The dailies that the player plays, as one set.

use mikla_core::{app::Event, puzzle::Ruleset, save::DailyStatus, texts};
use sycamore::prelude::*;

use crate::{
    app,
    text::{score, t, t_count, variant_name},
    widgets::{
        controls::IconButton,
        icons::{self, DailyIcon, Icon},
    },
};

#[component(inline_props)]
pub fn Today(today: Vec<DailyStatus>) -> View {
    let has_result = today.iter().any(|daily| daily.score.is_some());
    let dailies = Vec::from_iter(today.into_iter().map(|daily| view! { Daily(daily=daily) }));

    view! {
        div(class="today", role="group", aria-label=t(texts::TODAY_SET), data-personal="") {
            (dailies)
            if has_result {
                IconButton(icon=icons::SHARE, label=t(texts::TODAY_SHARE), on_press=|| app::send(Event::ShareToday))
            }
        }
    }
}

#[component(inline_props)]
fn Daily(daily: DailyStatus) -> View {
    let (streak, DailyStatus { ruleset, score: result, guesses, is_yesterday_open, .. }) =
        (daily.streak(), daily);
    let (name, short) = match ruleset {
        Ruleset::DAILY_EQUATION => {
            (t(texts::TODAY_EQUATION).into(), t(texts::TODAY_EQUATION_SHORT))
        }
        Ruleset::Numble(variant) => (ruleset.name(), variant_name(variant)),
        Ruleset::Bubble(_) => (t(texts::TODAY_GRID).into(), t(texts::TODAY_GRID_SHORT)),
        Ruleset::Lingo(words, _) => {
            (format!("{} ({})", t(texts::TODAY_WORD), words.name()), t(texts::TODAY_WORD_SHORT))
        }
    };
    let (class, state) = match result {
        None if guesses > 0 || is_yesterday_open => ("begun", Some(t(texts::BEGUN).into())),
        None => ("", None),
        Some(result) => (if result.is_win() { "solved" } else { "missed" }, Some(score(result))),
    };
    // A game's other dailies have its icon, so they keep their names.
    let text = match state.clone().filter(|_| result.is_some()) {
        Some(state) if ruleset.is_featured() => state,
        Some(state) => format!("{short} {state}"),
        None => short.into(),
    };
    let label = state.map_or(name.clone(), |state| format!("{name}: {state}"));
    let label = if streak > 0 {
        format!("{label}, {}", t_count(texts::HOME_STREAK, streak))
    } else {
        label
    };
    view! {
        button(class=class, aria-label=label, title=name, on:click=move |_| app::send(Event::OpenDaily(ruleset))) {
            span {
                if ruleset.is_featured() { DailyIcon(ruleset=ruleset) }
                (text)
                if streak > 0 { " " small { Icon(path=icons::FLAME) (streak) } }
            }
        }
    }
}
