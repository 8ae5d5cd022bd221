//! A daily of each game, as one set.

use mikla_core::{
    app::{Event, Route},
    puzzle::Score,
    save::DailyStatus,
};
use sycamore::prelude::*;

use crate::{
    app,
    text::{score, t},
    widgets::{
        controls::IconButton,
        icons::{self, DailyIcon},
    },
};

#[component(inline_props)]
pub fn Today(today: Vec<DailyStatus>) -> View {
    let has_result = today.iter().any(|daily| daily.score.is_some());
    let dailies = Vec::from_iter(today.into_iter().map(|daily| view! { Daily(daily=daily) }));

    view! {
        div(class="today", role="group", aria-label=t("today-set"), data-personal="") {
            (dailies)
            if has_result {
                IconButton(icon=icons::SHARE, label=t("today-share"), on_press=|| app::send(Event::ShareToday))
            }
        }
    }
}

#[component(inline_props)]
fn Daily(daily: DailyStatus) -> View {
    let DailyStatus { ruleset, score: result, .. } = daily;
    let game = Route::of(ruleset);
    let (name, short) = match game {
        Route::Numble => (t("today-equation"), t("today-equation-short")),
        Route::Bubble => (t("today-grid"), t("today-grid-short")),
        _ => (t("today-word"), t("today-word-short")),
    };
    let name = ruleset.language().map_or(name.into(), |words| format!("{name} ({})", words.name()));
    let (class, text) = match result {
        None => ("", short.into()),
        Some(Score::Lost) => ("missed", score(Score::Lost)),
        Some(result) => ("solved", score(result)),
    };
    let label = result.map_or(name.clone(), |_| format!("{name}: {text}"));
    view! {
        button(class=class, aria-label=label, title=name, on:click=move |_| app::send(Event::OpenDaily(ruleset))) {
            span { DailyIcon(ruleset=ruleset) (text) }
        }
    }
}
