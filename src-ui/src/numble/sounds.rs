//! Numble sounds like a small wooden instrument in a quiet room.

use mikla_core::{
    app::numble::Cue,
    marks::Mark,
    numble::{Edit, Outcome},
};

use crate::sound::{Note, Wave};

/// The timing of the flip in board.css.
const FLIP_STEP_MS: u32 = 90;
const MID_FLIP_MS: u32 = 250;

pub fn for_cue(cue: &Cue) -> Vec<Note> {
    match cue {
        Cue::Edited(Edit::Typed(_)) => {
            vec![Note::new(Wave::Sine, 620.0, 45, 0.08).sliding_to(480.0)]
        }
        Cue::Edited(Edit::Erased(_)) => {
            vec![Note::new(Wave::Sine, 380.0, 45, 0.07).sliding_to(290.0)]
        }
        Cue::Edited(Edit::EqualsBelongs { .. }) | Cue::Refused(_) => {
            Note::new(Wave::Triangle, 0.0, 120, 0.14).tune(&[196.0, 165.0], 110)
        }
        Cue::Marked { clues, outcome, .. } => {
            let turn = |tile: usize| MID_FLIP_MS + tile as u32 * FLIP_STEP_MS;
            let mut notes: Vec<_> = clues
                .iter()
                .enumerate()
                .map(|(tile, clue)| chime(clue.mark).at(turn(tile)))
                .collect();
            let coda = Note::new(Wave::Triangle, 0.0, 500, 0.12).at(turn(clues.len()) + 200);
            notes.extend(match outcome {
                Some(Outcome::Won { .. }) => coda.tune(&[523.3, 659.3, 784.0, 1046.5], 100),
                Some(Outcome::Lost) => coda.tune(&[392.0, 349.2, 293.7], 200),
                None => Vec::new(),
            });
            notes
        }
        Cue::SprintStep(ending) if ending.score.is_win() => {
            chime(Mark::Correct).tune(&[784.0, 1046.5], 70)
        }
        Cue::SprintOver => {
            Note::new(Wave::Triangle, 0.0, 400, 0.12).tune(&[784.0, 659.3, 523.3], 140)
        }
        Cue::Hinted(_) => vec![chime(Mark::Present)],
        _ => Vec::new(),
    }
}

fn chime(mark: Mark) -> Note {
    match mark {
        Mark::Correct => Note::new(Wave::Sine, 784.0, 160, 0.08),
        Mark::Present => Note::new(Wave::Sine, 587.3, 140, 0.07),
        Mark::Absent => Note::new(Wave::Sine, 293.7, 80, 0.06),
    }
}
