//! Our line icons, as paths on a 24 by 24 grid.

use mikla_core::{app::Route, puzzle::Ruleset};
use sycamore::prelude::*;

pub const BACK: &str = "M15 5l-7 7 7 7";
pub const BACKSPACE: &str =
    "M9 5h11a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5";
pub const BOOK: &str =
    "M12 7c-2-1.5-5-2-8-2v13c3 0 6 .5 8 2 2-1.5 5-2 8-2V5c-3 0-6 .5-8 2zM12 7v13";
pub const CALENDAR: &str = "M5 6h14a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H5a1 1 0 0 1-1-1V7a1 1 0 0 1 1-1zM4 11h16M8 3.5V7M16 3.5V7";
pub const CHECK: &str = "M4.5 12.5l5 5 10-11";
pub const CLOSE: &str = "M6 6l12 12M18 6L6 18";
pub const FLAG: &str = "M6 21V4h12l-3 4.5 3 4.5H6";
pub const FLAME: &str =
    "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-3.5 2-4.5.5 1.5 1.3 2 2 2C10 9 10 6 12 3z";
pub const FORWARD: &str = "M9 5l7 7-7 7";
pub const GRID: &str = "M4.5 4.5h6v6h-6zM13.5 4.5h6v6h-6zM4.5 13.5h6v6h-6zM16.5 13.5v6M13.5 16.5h6";
pub const HELP: &str = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.8v.1";
pub const HOME: &str = "M4 11l8-7 8 7v8a1 1 0 0 1-1 1h-4v-6H9v6H5a1 1 0 0 1-1-1z";
pub const LIST: &str = "M9 7h11M9 12h11M9 17h11M4.5 7v.1M4.5 12v.1M4.5 17v.1";
pub const LOCK: &str = "M6 11h12a1 1 0 0 1 1 1v7a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1v-7a1 1 0 0 1 1-1zM8 11V8a4 4 0 0 1 8 0v3";
pub const MUTED: &str = "M4 9.500h3.500L12 5.500v13l-4.500-4H4zM16 9.500l5 5M21 9.500l-5 5";
pub const PAUSE: &str = "M9 6v12M15 6v12";
pub const PEOPLE: &str = "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20a6.5 5 0 0 1 13 0M15.5 5.200a3.500 3.500 0 0 1 0 6.600M18 15.500c2 .8 3.500 2.400 3.500 4.500";
pub const PERSON: &str = "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5a7.5 5.5 0 0 1 15 0";
pub const PLUS: &str = "M12 5v14M5 12h14";
pub const PODIUM: &str = "M3 20h18v-6h-6M3 20v-9h6M9 20V6h6v14";
pub const SCREEN: &str =
    "M4 5h16a1 1 0 0 1 1 1v9a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V6a1 1 0 0 1 1-1zM8 20h8M12 16v4";
pub const SETTINGS: &str = "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM9.5 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z";
pub const SHARE: &str = "M12 15V4M8 7.5l4-4 4 4M5 12v7a1 1 0 0 0 1 1h12a1 1 0 0 0 1-1v-7";
pub const SOUND: &str =
    "M4 9.500h3.500L12 5.500v13l-4.500-4H4zM15.500 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12";
pub const STATISTICS: &str = "M6 20v-7M12 20V4M18 20V9";
pub const SWORDS: &str = "M4 4l14 14M20 4L6 18M14 19l5-5M10 19l-5-5";
pub const TARGET: &str =
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM12 12v.1";
pub const WIFI: &str = "M3 9.500a13 13 0 0 1 18 0M6.500 13a8 8 0 0 1 11 0M12 18v.1";
pub const TROPHY: &str = "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5v1.5A3.5 3.5 0 0 0 8 11M16 6h3.5v1.5A3.5 3.5 0 0 1 16 11M12 14v6M8.5 20h7";

pub fn of_game(game: Route) -> &'static str {
    match game {
        Route::Numble => "M3.5 12h7M7 8.5v7M14.5 9.5h6M14.5 14.5h6",
        Route::Bubble => {
            "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM7.500 11.500a4.500 4.500 0 0 1 4-4"
        }
        Route::Lingo => "M6.5 20.500L12 8l5.500 12.500M8.500 16.500h7M8.500 3.500h7",
        Route::Home | Route::Together => PEOPLE,
    }
}

#[component(inline_props)]
pub fn Icon(path: &'static str) -> View {
    view! { svg(class="icon", viewBox="0 0 24 24", aria-hidden="true") { path(d=path) } }
}

/// Its game's icon, or for a word the code of its language.
#[component(inline_props)]
pub fn DailyIcon(ruleset: Ruleset) -> View {
    match ruleset.language().map(String::from) {
        Some(code) => view! { span(class="language-badge", aria-hidden="true", data-code=code) },
        None => view! { Icon(path=of_game(Route::of(ruleset))) },
    }
}
