//! One player's whole state: an [`Event`] goes in; a [`View`] and [`Effect`]s come out.
//!
//! ```
//! use mikla_core::{Seed, app::*, save::Save};
//!
//! let date = "2026-12-25".parse()?;
//! let now = Now { date, ..Now::default() };
//! let mut app = App::new(Save::default(), Seed(1));
//!
//! let Update { view, effects } = app.update(Event::Open(Route::Numble), now);
//! assert!(matches!(view.screen, Screen::Numble(_)));
//! assert!(matches!(effects[..], [Effect::Save { .. }]));
//!
//! let Update { view, .. } = app.report(Report::Saved(Err(SaveError::DiskFull)), now);
//! assert_eq!(view.save_error, Some(SaveError::DiskFull));
//! # Ok::<(), chrono::ParseError>(())
//! ```

mod any_game;
mod autosaver;
mod connection;
mod dispatch;
mod effect;
mod event;
mod games;
pub mod home;
mod home_screen;
mod import;
mod links;
mod model;
mod notice;
mod part;
mod render;
mod report;
mod router;
mod startup;
mod state;
mod view;
mod work;

pub use effect::Effect;
pub use event::{Event, Setting};
pub use notice::{Repair, RepairKind, SaveError};
pub use part::{Missing, Part};
pub use report::Report;
pub use router::Update;
pub use state::App;
pub use view::{Cue, Screen, View};
pub use work::Work;

pub use crate::{
    features::{
        MAX_LINK_BYTES, Next, Now, Offer, PuzzleView, Rival, account as online, achievements,
        hosting, reminder, review, transfer, updates,
    },
    save::route::Route,
};

macro_rules! export_games {
    ($($Game:ident $game:ident,)*) => {
        $(pub use crate::features::$game;)*
    };
}
crate::save::games::with_screens!(export_games);
