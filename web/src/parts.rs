//! The parts of the wasm that are fetched when they are first needed.
//!
//! Whatever only a function here can reach, code and data alike, is moved to a file of its own.

#![allow(unsafe_code, reason = "the macro joins each part to the rest through an extern block")]

use std::cell::Cell;

use mikla_core::{
    app::{
        Place, Report, Work,
        transfer::{Holdings, Outcome},
    },
    lingo::Lexicon,
};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

pub type Loaded<T> = Result<T, SplitLoaderError>;

thread_local! {
    static WORDS: Cell<Option<fn() -> Lexicon>> = const { Cell::new(None) };
}

pub fn words() -> Lexicon {
    WORDS.get().expect("only Lingo deals words, and the host loads it before it opens")()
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
    WORDS.set(Some(Lexicon::bundled));
    Ok(())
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
