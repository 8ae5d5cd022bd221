//! Dealing Maxi. Its daily sequence comes from here: no change may alter any day's answer.

use std::cell::Cell;

use super::answer::{LONGEST_SIDE, SYMBOLS, complete, extend, is_padded};
use crate::rules::{
    Rng, Seed,
    numble::{Equation, syntax::Syntax},
};

/// The kind is drawn first, or plain sums would crowd out the brackets. Each has a long left side,
/// which takes the most guesses to find.
const KINDS: [fn(Equation) -> bool; 7] = {
    let brackets: fn(Equation) -> bool = |it| it.syntax().has_brackets;
    let powers: fn(Equation) -> bool =
        |it| matches!(it.syntax(), Syntax { has_brackets: false, powers: 1.., operators: 2.., .. });
    let two: fn(Equation) -> bool =
        |it| it.syntax().is_plain() && it.syntax().operators == 2 && it.result() < 100;
    let three: fn(Equation) -> bool =
        |it| it.syntax().is_plain() && it.syntax().operators == 3 && it.result() < 10;
    [brackets, powers, powers, two, two, two, three]
};

/// The latest days' are kept: a deal tries many spellings, and a board with no guess asks at every key.
pub(in crate::rules::numble) fn daily(day: u32) -> Equation {
    const DAYS_KEPT: usize = 8;
    thread_local! {
        static DEALT: [Cell<Option<(u32, Equation)>>; DAYS_KEPT] = Default::default();
    }
    DEALT.with(|dealt| {
        let slot = &dealt[day as usize % DAYS_KEPT];
        let kept = slot.get().filter(|&(kept, _)| kept == day).map(|(_, answer)| answer);
        let answer = kept.unwrap_or_else(|| deal(&mut Rng::new("numble maxi", Seed(day.into()))));
        slot.set(Some((day, answer)));
        answer
    })
}

pub(in crate::rules::numble) fn deal(rng: &mut Rng) -> Equation {
    let is_of_kind = KINDS[rng.below(KINDS.len())];
    loop {
        if let Some(answer) = try_spelling(rng).filter(|&answer| is_of_kind(answer)) {
            return answer;
        }
    }
}

/// Draws each tile from those that can follow, until the left side is an answer's or is full.
fn try_spelling(rng: &mut Rng) -> Option<Equation> {
    let (mut side, mut syntax) = (Vec::new(), Syntax::default());
    for room in (0..LONGEST_SIDE).rev() {
        let choices = SYMBOLS.iter().filter_map(|&it| Some((it, extend(syntax, it, room)?)));
        let count = Some(choices.clone().count()).filter(|&count| count > 0)?;
        let (symbol, next) = choices.clone().nth(rng.below(count))?;
        side.push(symbol);
        syntax = next;
        if let Some(equation) = complete(&side, syntax) {
            return Some(equation).filter(|it| !is_padded(it.left()));
        }
    }
    None
}
