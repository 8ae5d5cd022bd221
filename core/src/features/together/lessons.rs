//! The player's lessons.

use super::messages::Context;
use crate::{
    puzzle::{Lesson, RoundSetup},
    save::{LessonVersion, Play},
};

/// Keeps a new lesson, such as one of what a class missed.
#[allow(dead_code)]
pub(super) fn keep_new(name: &str, puzzles: Vec<RoundSetup>, context: &mut Context) {
    let lesson = Lesson { name: name.into(), puzzles, ..Lesson::default() };
    context.finish(Play::Lesson(LessonVersion { replaces: None, lesson: Some(lesson) }));
}
