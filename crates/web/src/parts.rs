//! The parts of the wasm that are fetched when they are first needed.
//!
//! Whatever only a function here can reach, code and data alike, is moved to a file of its own. So is
//! what any set of parts shares, and each file costs a request: the parts are therefore few.

#![allow(unsafe_code, reason = "the macro joins each part to the rest through an extern block")]

use std::sync::Once;

use mikla_core::app::{
    Missing, Part, Report, Route, Work,
    transfer::{Outcome, PlayerData},
};
use mikla_core::save::{Log, Save, Unreadable};
use mikla_ui::{Slot, register};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

const RETRY_MS: u32 = 5_000;

pub type Loaded<T> = Result<T, SplitLoaderError>;

#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    #[wasm_bindgen(js_name = afterPaint)]
    pub async fn after_paint(ms: u32);
}

/// Gives each game a part that is named after its route, with its rules and its screen.
macro_rules! games {
    ($($Game:ident $game:ident,)*) => {
        /// Registers a game's screen, and gives its rules.
        async fn game(route: Route) -> Loaded<Part> {
            match route {
                Route::Home => unreachable!("Home is in the main part, and is never missing"),
                Route::Together => together().await,
                $(Route::$Game => $game().await,)*
            }
        }

        $(#[wasm_split($game, fallible)]
        fn $game() -> Loaded<Part> {
            register(Slot::Screen(Route::$Game), mikla_ui::$game::Screen);
            Ok(Part::$game())
        })*
    };
}

games! {
    Numble numble,
    Bubble bubble,
    Lingo lingo,
}

// A first visit has nothing stored to read.
#[wasm_split(reader, fallible)]
pub fn parse_save(text: &str) -> Loaded<Result<Save, Unreadable>> {
    Ok(Save::parse(text))
}

#[wasm_split(reader, fallible)]
pub fn parse_history(text: &str) -> Loaded<Result<Log, Unreadable>> {
    Ok(Log::read(text.as_bytes()))
}

#[wasm_split(rest, fallible)]
fn screens() -> Loaded<()> {
    mikla_ui::register_the_rest();
    Ok(())
}

#[wasm_split(rest, fallible)]
fn online() -> Loaded<Part> {
    mikla_ui::register_the_rest();
    Ok(Part::online())
}

// It shares most of its code with the dialogs, and with online play.
#[wasm_split(rest, fallible)]
fn together() -> Loaded<Part> {
    mikla_ui::register_the_rest();
    register(Slot::Screen(Route::Together), mikla_ui::together::Screen);
    Ok(Part::together())
}

#[wasm_split(translations, fallible)]
pub fn translations() -> Loaded<()> {
    mikla_core::texts::load_translations();
    Ok(())
}

#[wasm_split(rest, fallible)]
pub fn worker() -> Loaded<fn(Work) -> Report> {
    Ok(Work::run)
}

#[wasm_split(rest, fallible)]
pub fn import(data: &PlayerData, file: &[u8]) -> Loaded<Outcome> {
    Ok(data.import(file))
}

pub async fn missing(missing: Missing) -> Loaded<Part> {
    match missing {
        Missing::Game(route) => game(route).await,
        Missing::Online => online().await,
    }
}

pub fn load_the_rest() {
    spawn_local(retry(screens, mikla_ui::tell_not_loaded));
}

/// Quietly, since nobody has asked for it yet.
pub fn prefetch_the_rest() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| spawn_local(retry(screens, || ())));
}

/// Asks for a part until it comes. `on_delay` is called at the first failure.
pub async fn retry<T>(load: impl AsyncFn() -> Loaded<T>, on_delay: fn()) -> T {
    let mut on_delay = Some(on_delay);
    loop {
        match load().await {
            Ok(part) => return part,
            Err(_) => on_delay.take().into_iter().for_each(|tell| tell()),
        }
        after_paint(RETRY_MS).await;
    }
}
