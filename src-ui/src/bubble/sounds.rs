//! What Number Bubble sounds and feels like.

use mikla_core::{app::bubble::Cue, bubble::Loss};

use crate::sound::{self, Note, Wave};

pub fn play(cue: Cue) {
    let (notes, buzz): (Vec<Note>, &[u32]) = match cue {
        Cue::Count(_) => (vec![Note::new(Wave::Sine, 440.0, 140, 0.14)], &[]),
        Cue::Go => (vec![Note::new(Wave::Sine, 880.0, 260, 0.16)], &[]),
        Cue::NoGhost | Cue::ChallengeWaits | Cue::Challenged => return,
        Cue::Missed { .. } => (vec![Note::new(Wave::Triangle, 196.0, 110, 0.16)], &[30]),
        Cue::Popped { number, of } | Cue::Trained { popped: number, of } => {
            // The pitch climbs an octave over the round.
            let hz = 380.0 * (1.0 + f32::from(number) / f32::from(of));
            (vec![Note::new(Wave::Sine, hz, 90, 0.22).sliding_to(hz * 2.4)], &[8])
        }
        Cue::Reshuffled => {
            let gurgle = Note::new(Wave::Triangle, 0.0, 90, 0.18);
            (gurgle.tune(&[520.0, 390.0, 440.0, 300.0, 220.0], 55), &[30, 40, 30])
        }
        Cue::Hurry { seconds_left } => {
            let hz = if seconds_left <= 3 { 1320.0 } else { 990.0 };
            (vec![Note::new(Wave::Square, hz, 50, 0.04)], &[15])
        }
        Cue::Won => {
            let bell = Note::new(Wave::Triangle, 0.0, 380, 0.16).at(80);
            (bell.tune(&[659.3, 784.0, 987.8, 1318.5, 1568.0], 75), &[20, 50, 20, 50, 60])
        }
        Cue::Lost(Loss::Bomb { .. }) => {
            let rumble = |wave, hz, ms| Note::new(wave, hz, ms, 0.2).sliding_to(24.0);
            let blast = [
                rumble(Wave::Sawtooth, 190.0, 600),
                rumble(Wave::Square, 131.0, 450),
                rumble(Wave::Sine, 90.0, 900),
            ];
            (blast.into(), &[250])
        }
        Cue::Lost(Loss::TimeUp) => (
            Note::new(Wave::Sawtooth, 0.0, 320, 0.08).tune(&[311.1, 277.2, 207.7], 190),
            &[80, 60, 80],
        ),
    };
    sound::play(notes);
    if !buzz.is_empty() {
        sound::vibrate(buzz);
    }
}
