//! A daily of each game, as one set.

use mikla_core::{
    app::{Event, Route},
    puzzle::Score,
    save::DailyStatus,
    texts,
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
    let DailyStatus { ruleset, score: result, .. } = daily;
    let game = Route::of(ruleset);
    let (name, short) = match game {
        Route::Numble => (t(texts::TODAY_EQUATION), t(texts::TODAY_EQUATION_SHORT)),
        Route::Bubble => (t(texts::TODAY_GRID), t(texts::TODAY_GRID_SHORT)),
        _ => (t(texts::TODAY_WORD), t(texts::TODAY_WORD_SHORT)),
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
