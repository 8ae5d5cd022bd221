//! The player's lessons, and those that links bring.

use super::{
    Cue, LessonCue, LessonEvent, ListedLesson, Together, joining::coded, messages::Context,
    state::Shown,
};
use crate::{
    features::{GameEffect, Link},
    puzzle::{
        Lesson,
        lesson::{CODE_PREFIX, MAX_LESSONS},
    },
    rules::Seed,
    save::{LessonVersion, Play, Route},
};

impl Together {
    pub(super) fn update_lessons(&mut self, event: LessonEvent, context: &mut Context) {
        match event {
            LessonEvent::Type(list) => context.saved.own_puzzles = Some(list),
            LessonEvent::Keep { lesson, replaces } => keep(*lesson, replaces, context),
            LessonEvent::Delete(id) => {
                if find(id, context).is_some() {
                    context
                        .finish(Play::Lesson(LessonVersion { replaces: Some(id), lesson: None }));
                }
            }
            LessonEvent::Load(id) => {
                if let Some(lesson) = find(id, context).cloned() {
                    context.cue(Cue::Lesson(LessonCue::Loaded(id, lesson.into())));
                }
            }
            LessonEvent::Share(code) => {
                context.effect(GameEffect::Copy(coded(Route::Together, &code, context)))
            }
            LessonEvent::CloseOffer => self.offered_lesson = None,
        }
    }

    pub(super) fn offer_lesson(&mut self, link: &Link, context: &mut Context) {
        if let Some(code) = code_in(link) {
            self.offered_lesson = Some(code.clone());
            (self.shown, context.saved.invitation) = (Shown::Overview, None);
        }
    }
}

/// It is unpacked only when it is shown, so that a pupil's page need not load the code for that.
pub(super) fn code_in(link: &Link) -> Option<&String> {
    link.code.as_ref().filter(|code| code.starts_with(CODE_PREFIX))
}

pub(super) fn list(context: &Context) -> Vec<ListedLesson> {
    let listed = |(id, lesson): (_, &Lesson)| ListedLesson {
        id,
        name: lesson.name.clone(),
        puzzles: lesson.puzzles.len() as u32,
    };
    context.history.lessons().map(listed).collect()
}

fn keep(lesson: Lesson, replaces: Option<Seed>, context: &mut Context) {
    let lesson = lesson.trimmed();
    if lesson.name.is_empty() || lesson.puzzles.is_empty() {
        return;
    }
    let is_new = replaces.is_none_or(|id| find(id, context).is_none());
    let is_same =
        |&(id, kept): &(Seed, &Lesson)| (is_new || replaces == Some(id)) && *kept == lesson;
    let same = context.history.lessons().find(is_same).map(|(id, _)| id);
    let cue = match same {
        Some(id) => LessonCue::Kept(id),
        None if is_new && context.history.lessons().count() >= MAX_LESSONS => LessonCue::TooMany,
        None => {
            let version = LessonVersion { replaces, lesson: Some(lesson) };
            LessonCue::Kept(context.finish(Play::Lesson(version)))
        }
    };
    context.cue(Cue::Lesson(cue));
}

fn find<'a>(id: Seed, context: &'a Context) -> Option<&'a Lesson> {
    context.history.lessons().find(|kept| kept.0 == id).map(|kept| kept.1)
}
