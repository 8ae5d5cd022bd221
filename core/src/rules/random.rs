//! Randomness that is the same on every platform and in every release.

use std::{fmt, num::ParseIntError};

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{RngCore, SeedableRng},
};
use serde::{Deserialize, Serialize};

/// The start of a random sequence. Written as hexadecimal text, since JSON tools round large
/// numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Seed(pub u64);

impl Seed {
    /// Folds a text into it. std's hashers may change between releases, and this must not.
    pub(crate) fn mixed_with(self, text: &str) -> Self {
        Self(text.bytes().fold(self.0, |state, byte| {
            let mixed = (state ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            mixed ^ (mixed >> 29)
        }))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl std::str::FromStr for Seed {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

text_form!(Seed);

// rand's range sampling and shuffles may change between versions, and `usize` differs on wasm32.
// A released daily must not change, so only ChaCha's raw stream is used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rng(ChaCha8Rng);

impl Rng {
    /// Each `purpose` (its first 24 bytes) has sequences of its own.
    pub fn new(purpose: &str, seed: Seed) -> Self {
        let mut key = [0; 32];
        let material = seed.0.to_le_bytes().into_iter().chain(purpose.bytes());
        for (slot, byte) in key.iter_mut().zip(material) {
            *slot = byte;
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn seed(&mut self) -> Seed {
        Seed(self.0.next_u64())
    }

    /// A uniform number in `0..bound`. `bound` is not zero.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        let fair_rolls = u32::MAX - u32::MAX % bound;
        loop {
            let roll = self.0.next_u32();
            if roll < fair_rolls {
                return (roll % bound) as usize;
            }
        }
    }

    /// Fisher-Yates.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn every_order_is_equally_likely() {
        let mut seen = BTreeMap::new();
        for seed in 0..24_000 {
            let mut items = [1, 2, 3, 4];
            Rng::new("test", Seed(seed)).shuffle(&mut items);
            *seen.entry(items).or_insert(0.0_f64) += 1.0;
        }
        let chi_squared: f64 = seen.values().map(|n| (n - 1000.0).powi(2) / 1000.0).sum();
        assert_eq!(seen.len(), 24);
        // The 99.9th percentile for 23 degrees of freedom.
        assert!(chi_squared < 49.7, "{chi_squared}");
    }

    #[test]
    fn a_seed_survives_json() {
        let json = serde_json::to_string(&Seed(u64::MAX - 1)).unwrap();
        assert_eq!(json, r#""fffffffffffffffe""#);
        assert_eq!(serde_json::from_str::<Seed>(&json).unwrap(), Seed(u64::MAX - 1));
    }
}
