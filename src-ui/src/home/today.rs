//! The three dailies as one set.

use mikla_core::{
    app::{Event, home},
    online::together::{DailyGame, Score},
};
use sycamore::prelude::*;

use crate::{
    app,
    text::{score, t},
    widgets::{
        controls::IconButton,
        icons::{self, Icon},
    },
};

#[component(inline_props)]
pub fn Today(today: home::Today) -> View {
    let dailies = DailyGame::ALL.into_iter().zip(today.scores);
    let dailies =
        Vec::from_iter(dailies.map(|(game, result)| view! { Daily(game=game, result=result) }));
    let has_result = today.scores.iter().any(Option::is_some);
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
fn Daily(game: DailyGame, #[prop(!optional)] result: Option<Score>) -> View {
    let (name, short) = match game {
        DailyGame::Numble => (t("today-equation"), t("today-equation-short")),
        DailyGame::Bubble => (t("today-grid"), t("today-grid-short")),
        DailyGame::Lingo => (t("today-word"), t("today-word-short")),
    };
    let (class, text) = match result {
        None => ("", short.into()),
        Some(Score::Lost) => ("missed", score(Score::Lost)),
        Some(result) => ("solved", score(result)),
    };
    let label = result.map_or(name.into(), |_| format!("{name}: {text}"));
    view! {
        button(class=class, aria-label=label, title=name, on:click=move |_| app::send(Event::OpenDaily(game))) {
            span { Icon(path=icons::of_game(game)) (text) }
        }
    }
}
