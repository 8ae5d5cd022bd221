//! A guess, as it was typed.
#![no_main]

use mikla_core::numble::Equation;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(equation) = text.parse::<Equation>() {
        assert_eq!(equation.to_string(), text);
        assert_eq!(equation.shape().tiles, text.len());
    }
});
