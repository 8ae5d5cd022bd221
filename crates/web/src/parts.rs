//! The parts of the wasm that are fetched when they are first needed.
//!
//! Whatever only a part's body can reach, code and data alike, is left out of the main file.

#![allow(unsafe_code, reason = "the macro joins each part to the rest through an extern block")]

use std::sync::Once;

use mikla_core::{
    app::{
        Missing, Part, Report, Route, Work,
        transfer::{Outcome, PlayerData},
    },
    online::together::Spreadsheet,
    save::{Log, Save, Unreadable},
};
use mikla_ui::{Slot, register};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

const RETRY_MS: u32 = 5_000;

pub struct NotLoaded;

pub type Loaded<T> = Result<T, NotLoaded>;

#[wasm_bindgen(raw_module = "./device.js")]
extern "C" {
    #[wasm_bindgen(js_name = afterPaint)]
    pub async fn after_paint(ms: u32);
}

#[wasm_bindgen(raw_module = "./first-screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = setBusy)]
    fn set_busy(is_busy: bool);
}

#[wasm_bindgen(raw_module = "./fetch-part.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = fetchPart)]
    async fn fetch_part(name: &str) -> Result<(), JsValue>;
}

/// Makes each function a part, which is fetched when the function is called.
macro_rules! parts {
    ($($(#[$doc:meta])* fn $name:ident() -> $Value:ty $body:block)*) => {
        $($(#[$doc])*
        pub async fn $name() -> Loaded<$Value> {
            #[wasm_split($name, fallible)]
            fn $name() -> Result<$Value, SplitLoaderError> {
                Ok($body)
            }
            fetch_part(stringify!($name)).await.or(Err(NotLoaded))?;
            $name().await.or(Err(NotLoaded))
        })*
    };
}

/// Gives each route a part, which registers its screen and gives its rules.
macro_rules! screens {
    ($($Route:ident $name:ident $screen:path,)*) => {
        parts! {
            $(fn $name() -> Part {
                register(Slot::Screen(Route::$Route), $screen);
                Part::$name()
            })*
        }

        pub async fn missing(missing: Missing) -> Loaded<Part> {
            match missing {
                $(Missing::Screen(Route::$Route) => $name().await,)*
                Missing::Online => online().await,
                Missing::Words => words().await,
            }
        }
    };
}

screens! {
    Home home mikla_ui::HomeScreen,
    Numble numble mikla_ui::numble::Screen,
    Bubble bubble mikla_ui::bubble::Screen,
    Lingo lingo mikla_ui::lingo::Screen,
    Together together mikla_ui::together::Screen,
}

pub struct Reader {
    pub save: fn(&str) -> Result<Save, Unreadable>,
    pub history: fn(&[u8]) -> Result<Log, Unreadable>,
}

pub struct Rest {
    pub run: fn(Work) -> Report,
    pub import: fn(&PlayerData, &[u8]) -> Outcome,
}

parts! {
    /// A first visit has nothing stored to read. The writer is in the main file, so that a game
    /// can be saved or exported whatever becomes of the network.
    fn reader() -> Reader {
        Reader { save: Save::parse, history: Log::read }
    }

    /// Lingo opens on its welcome, which is read while these come.
    fn boards() -> () {
        register(Slot::Board(Route::Lingo), mikla_ui::lingo::Boards);
    }

    /// Lingo's lists, which come while its first screen is read.
    fn words() -> Part {
        Part::words()
    }

    /// The session with a server, groups and rooms.
    fn online() -> Part {
        mikla_ui::register_parties();
        Part::online()
    }

    fn spreadsheets() -> fn(Spreadsheet) -> Option<Vec<u8>> {
        |spreadsheet| mikla_spreadsheet::to_bytes(spreadsheet).ok()
    }

    /// Most dialogs, and the slow work.
    fn rest() -> Rest {
        mikla_ui::register_the_rest();
        Rest { run: Work::run, import: PlayerData::import }
    }
}

pub async fn while_busy<T>(load: impl Future<Output = T>) -> T {
    set_busy(true);
    let loaded = load.await;
    set_busy(false);
    loaded
}

pub fn load_the_rest() {
    spawn_local(async {
        if while_busy(rest()).await.is_err() {
            mikla_ui::tell_not_loaded();
            prefetch_the_rest();
        }
    });
}

/// Quietly, since nobody has asked for it yet.
pub fn prefetch_the_rest() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| spawn_local(async { _ = retry(rest, || ()).await }));
}

pub fn prefetch_boards() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| spawn_local(retry(boards, || ())));
}

/// Asks for a part until it comes. `on_delay` is called at the first failure.
pub async fn retry<T>(load: impl AsyncFn() -> Loaded<T>, on_delay: fn()) -> T {
    let mut on_delay = Some(on_delay);
    loop {
        match load().await {
            Ok(part) => return part,
            Err(NotLoaded) => on_delay.take().into_iter().for_each(|tell| tell()),
        }
        after_paint(RETRY_MS).await;
    }
}
