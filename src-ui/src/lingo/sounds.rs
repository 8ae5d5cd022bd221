//! Lingo sounds like an 8-bit sound chip: square waves, and a triangle for the bass.

use mikla_core::{
    app::lingo::{Board, Cue},
    lingo::Outcome,
    marks::{Clue, Mark},
    online::{SessionEvent, Side, Verdict},
};

use crate::sound::{Note, Wave};

/// The timing of the flip in board.css.
const FLIP_STEP_MS: u32 = 110;
const MID_FLIP_MS: u32 = 200;

pub const KEY_PRESS: [Note; 1] = [beep(880.0, 35)];
pub const ERASE: [Note; 1] = [beep(440.0, 35)];
pub const MENU_CLICK: [Note; 1] = [beep(1568.0, 18)];

const fn beep(hz: f32, length_ms: u32) -> Note {
    Note::new(Wave::Square, hz, length_ms, 0.04)
}

/// When a row of this many letters has turned over.
pub fn flip_ms(letters: usize) -> u32 {
    2 * MID_FLIP_MS + letters as u32 * FLIP_STEP_MS
}

pub fn for_cue(cue: &Cue, board: Option<&Board>) -> Vec<Note> {
    match cue {
        Cue::TooShort { .. }
        | Cue::Refused(_)
        | Cue::SlowGuessRefused(_)
        | Cue::NotStarted
        | Cue::OwnInvitation
        | Cue::UnknownWord
        | Cue::Hard(_)
        | Cue::NotAWord => wrong_guess(0),
        Cue::Hinted(_) => KEY_PRESS.into(),
        Cue::Career(_) | Cue::Review(_) | Cue::SlowGuessWaits => Vec::new(),
        Cue::InMatch(event) => {
            let last_row = board.and_then(|board| board.marked_rows().pop()).unwrap_or_default();
            in_match(event, &last_row)
        }
        Cue::Marked { clues, outcome, is_last } => {
            let after_ms = flip_ms(clues.len());
            let coda = match outcome {
                Some(Outcome::Solved { .. }) => fanfare(after_ms),
                Some(Outcome::Missed) if *is_last => game_over(after_ms),
                Some(Outcome::Missed) => wrong_guess(after_ms),
                None => not_yet(after_ms),
            };
            [placed_letters(clues), coda].concat()
        }
    }
}

fn in_match(event: &SessionEvent, last_row: &[Clue]) -> Vec<Note> {
    let after_ms = if last_row.is_empty() { 0 } else { flip_ms(last_row.len()) };
    match event {
        SessionEvent::Matched | SessionEvent::RematchOffered => {
            beep(0.0, 160).tune(&[784.0, 1046.5, 784.0, 1318.5], 110)
        }
        SessionEvent::YourTurn => beep(0.0, 140).at(after_ms).tune(&[880.0, 1174.7], 100),
        SessionEvent::Guessed(Side::You) => placed_letters(last_row),
        SessionEvent::Guessed(Side::Opponent) => {
            [vec![Note::new(Wave::Triangle, 220.0, 160, 0.16)], placed_letters(last_row)].concat()
        }
        SessionEvent::TimedOut(_) | SessionEvent::OpponentAway => wrong_guess(0),
        SessionEvent::RoundEnded { solved_by: Some(Side::You) } => correct_guess(after_ms),
        SessionEvent::RoundEnded { .. } => wrong_guess(after_ms),
        // After the last round's own tune.
        SessionEvent::MatchEnded(Verdict::Won) => fanfare(after_ms + 600),
        SessionEvent::MatchEnded(Verdict::Lost) => game_over(after_ms + 600),
        SessionEvent::MatchEnded(_) => beep(0.0, 260).at(after_ms + 600).tune(&[523.3, 523.3], 300),
        _ => Vec::new(),
    }
}

/// A note for each tile as it turns, as on television. A correct letter rings twice.
pub fn placed_letters(clues: &[Clue]) -> Vec<Note> {
    let notes = (0..).zip(clues).map(|(tile, clue)| {
        let pitches: &[f32] = match clue.mark {
            Mark::Correct => &[987.8, 1318.5],
            Mark::Present => &[659.3],
            Mark::Absent => &[246.9],
        };
        beep(0.0, 90).at(MID_FLIP_MS + tile * FLIP_STEP_MS).tune(pitches, 40)
    });
    notes.flatten().collect()
}

fn correct_guess(at_ms: u32) -> Vec<Note> {
    beep(0.0, 180).at(at_ms).tune(&[784.0, 987.8, 1318.5], 90)
}

/// A wrong guess that leaves rows to play.
fn not_yet(at_ms: u32) -> Vec<Note> {
    vec![Note::new(Wave::Triangle, 155.6, 160, 0.14).at(at_ms)]
}

fn wrong_guess(at_ms: u32) -> Vec<Note> {
    beep(0.0, 220).at(at_ms).tune(&[155.6, 116.5], 130)
}

fn fanfare(at_ms: u32) -> Vec<Note> {
    let run = beep(0.0, 150).at(at_ms).tune(&[523.3, 659.3, 784.0, 1046.5, 784.0], 85);
    let bass =
        Note::new(Wave::Triangle, 0.0, 420, 0.14).at(at_ms).tune(&[130.8, 196.0, 261.6], 212);
    [run, bass, vec![beep(1046.5, 600).at(at_ms + 425)]].concat()
}

fn game_over(at_ms: u32) -> Vec<Note> {
    let steps = beep(0.0, 320).at(at_ms).tune(&[392.0, 370.0, 349.2], 240);
    [steps, vec![beep(329.6, 900).sliding_to(82.4).at(at_ms + 720)]].concat()
}
