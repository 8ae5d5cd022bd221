//! The parts of the wasm that are fetched when they are first needed.
//!
//! Whatever only a function here can reach, code and data alike, is moved to a file of its own.

#![allow(unsafe_code, reason = "the macro joins each part to the rest through an extern block")]

use std::{cell::Cell, hint::black_box};

use mikla_core::{
    app::{
        Place, Report, Work,
        transfer::{Holdings, Outcome},
    },
    lingo::Lexicon,
    online,
};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::device;

const RETRY_MS: u32 = 5_000;

pub type Loaded<T> = Result<T, SplitLoaderError>;

pub type Hear = fn(online::Report) -> Report;

thread_local! {
    static WORDS: Cell<Option<fn() -> Lexicon>> = const { Cell::new(None) };
}

pub fn words() -> Lexicon {
    WORDS.get().expect("only Lingo deals words, and the host loads it before it opens")()
}

/// Asks for a part until it comes. `on_delay` is called at the first failure.
pub async fn insist<T>(load: impl AsyncFn() -> Loaded<T>, on_delay: fn()) -> T {
    let mut on_delay = Some(on_delay);
    loop {
        match load().await {
            Ok(part) => return part,
            Err(_) => on_delay.take().into_iter().for_each(|tell| tell()),
        }
        device::after_paint(RETRY_MS).await;
    }
}

pub async fn screen_of(place: Place) -> Loaded<()> {
    match place {
        Place::Home | Place::Numble => Ok(()),
        Place::Bubble => bubble().await,
        Place::Lingo => lingo().await,
    }
}

#[wasm_split(bubble, fallible)]
fn bubble() -> Loaded<()> {
    mikla_ui::bring_bubble();
    Ok(())
}

#[wasm_split(lingo, fallible)]
fn lingo() -> Loaded<()> {
    mikla_ui::bring_lingo();
    // Or the compiler sees the one function that it can hold, and calls that from the main part.
    WORDS.set(Some(black_box(Lexicon::bundled)));
    Ok(())
}

#[wasm_split(dialogs, fallible)]
pub fn dialogs() -> Loaded<()> {
    mikla_ui::bring_dialogs();
    Ok(())
}

#[wasm_split(online, fallible)]
pub fn hearing() -> Loaded<Hear> {
    Ok(Report::from)
}

#[wasm_split(translations, fallible)]
pub fn translations() -> Loaded<()> {
    mikla_core::texts::bring_translations();
    Ok(())
}

#[wasm_split(work, fallible)]
pub fn worker() -> Loaded<fn(Work) -> Report> {
    Ok(Work::run)
}

#[wasm_split(work, fallible)]
pub fn import(holdings: &Holdings, file: &[u8]) -> Loaded<Outcome> {
    Ok(holdings.import(file))
}
