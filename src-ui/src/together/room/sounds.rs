//! The projector's sounds: bright, and short enough to talk over.

use crate::sound::{self, Note, Wave};

/// A major pentatonic scale, so that a crowd's joining is a tune.
const SCALE: [f32; 6] = [523.3, 587.3, 659.3, 784.0, 880.0, 1_046.5];

pub fn pop(count: usize) {
    sound::play([Note::new(Wave::Sine, SCALE[count % SCALE.len()], 140, 0.12)]);
}

pub fn count() {
    sound::play([Note::new(Wave::Triangle, 523.3, 180, 0.2)]);
}

pub fn go() {
    sound::play([784.0, 1_046.5].map(|hz| Note::new(Wave::Triangle, hz, 500, 0.16)));
}

pub fn tick() {
    sound::play([Note::new(Wave::Square, 880.0, 50, 0.05)]);
}

pub fn reveal() {
    sound::play(
        Note::new(Wave::Triangle, 0.0, 320, 0.16).tune(&[523.3, 659.3, 784.0, 1_046.5], 90),
    );
}

/// A drum for each step as podium.css raises it, and then a fanfare.
pub fn podium() {
    let drums = [300, 1_100, 1_900]
        .map(|ms| Note::new(Wave::Sine, 160.0, 260, 0.3).sliding_to(60.0).at(ms));
    let call = Note::new(Wave::Square, 0.0, 130, 0.06)
        .at(2_100)
        .tune(&[392.0, 523.3, 659.3, 784.0, 659.3], 140);
    let chord = [523.3, 659.3, 784.0, 1_046.5]
        .map(|hz| Note::new(Wave::Triangle, hz, 1_400, 0.1).at(2_800));
    sound::play([&drums[..], &call, &chord].concat());
}
