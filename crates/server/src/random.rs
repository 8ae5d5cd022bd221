//! What players must not be able to predict.

use mikla_core::{Seed, online::Token};

pub fn seed() -> Seed {
    Seed(u64::from_le_bytes(bytes()))
}

pub fn token() -> Token {
    Token(hex::encode(bytes::<32>()))
}

fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system has entropy");
    bytes
}
