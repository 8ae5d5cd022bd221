//! A pasted list, or the code of a lesson's link.
#![no_main]

use mikla_core::{
    lingo::WordLanguage,
    puzzle::{Lesson, lesson::List},
};

libfuzzer_sys::fuzz_target!(|text: &str| {
    Lesson::from_code(text);
    let puzzles = List::read(text, WordLanguage::LATVIAN, None).puzzles();
    let lesson = Lesson { name: "Fuzz".into(), puzzles, ..Lesson::default() };
    assert!(lesson.puzzles.is_empty() || Lesson::from_code(&lesson.code()) == Some(lesson));
});
