//! The player's lessons, and the sheet in which one is changed, copied, passed on or deleted.

use mikla_core::{
    app::{
        online::Status,
        together::{Event, LessonEvent},
    },
    puzzle::{Lesson, lesson::MAX_NAME_CHARS},
    texts,
};
use sycamore::prelude::*;

use super::{
    draft::Draft,
    form::{LessonForm, LessonWays},
    opening::OpenRoomForm,
    way::IsOpen,
};
use crate::{
    online::status,
    text::{Text, t},
    together::{
        context::Together,
        events::send,
        forms::{Confirm, Question},
    },
    widgets::{controls::Button, dialog::Sheet, messages::error_toast},
};

#[component]
pub fn Library() -> View {
    let (Together { view, .. }, IsOpen(open)) = (use_context(), use_context());
    let lessons = create_selector(move || view.with(|view| view.lessons.clone()));
    let (is_editing, offered, question) =
        (create_signal(false), create_signal(None), create_signal(None));

    let code = create_selector(move || view.with(|view| view.offered_lesson.clone()));
    create_effect(move || {
        let Some(code) = code.get_clone() else { return };
        untrack(|| {
            match Lesson::from_code(&code) {
                Some(lesson) => {
                    offered.set(Some(lesson));
                    is_editing.set(true);
                }
                None => error_toast(t(texts::BAD_LINK)),
            }
            send(Event::Lesson(LessonEvent::CloseOffer));
        });
    });

    // A sheet that is still fading is not drawn afresh, so each lesson has a number.
    let serial = create_signal(0_u32);
    let edit = move || {
        offered.set(None);
        serial.set(serial.get() + 1);
        is_editing.set(true);
    };
    let list = move || {
        view! {
            if lessons.with(Vec::is_empty) { p { Text(key=texts::LESSONS_NONE) } }
            div(class="lessons") { LessonWays(lessons=lessons, on_choose=edit) }
            div(class="sheet-actions") { Button(class="button primary", label=t(texts::LESSON_NEW), on_press=edit) }
        }
    };
    let editor = move || {
        View::from_dynamic(on((serial, offered), move || {
            untrack(
                || view! { Editor(offered=offered.get_clone(), open=is_editing, question=question) },
            )
        }))
    };
    view! {
        Sheet(open=open, title=t(texts::LESSONS), content=list)
        Sheet(open=is_editing, title=t(texts::LESSON), content=editor)
        Confirm(question=question)
    }
}

#[component(inline_props)]
fn Editor(
    #[prop(!optional)] offered: Option<Lesson>,
    open: Signal<bool>,
    question: Signal<Option<Question>>,
) -> View {
    let draft = Draft::create();
    let is_offered = offered.is_some();
    offered.into_iter().for_each(|lesson| draft.load(None, lesson));
    let is_kept = create_selector(move || draft.id.get().is_some());
    let save = move |lesson| {
        draft.keep(lesson, draft.id.get());
        open.set(false);
    };
    // A lesson that a link brought is there to be kept.
    let form = match !is_offered && status() == Status::Online {
        true => view! { OpenRoomForm(draft=draft) },
        false => view! { LessonForm(draft=draft, action=t(texts::LESSON_KEEP), on_submit=save) {} },
    };
    view! {
        if is_kept.get() { Actions(draft=draft, open=open, question=question) }
        if is_offered && !is_kept.get() { p(class="lesson-offer") { Text(key=texts::LESSON_OFFERED) } }
        (form)
    }
}

#[component(inline_props)]
fn Actions(draft: Draft, open: Signal<bool>, question: Signal<Option<Question>>) -> View {
    let view = draft.together.view;
    let with_puzzles = move || {
        let lesson = Some(draft.lesson()).filter(|it| !it.puzzles.is_empty());
        if lesson.is_none() {
            error_toast(t(texts::LESSON_EMPTY));
        }
        lesson
    };
    let copy = move || {
        let Some(lesson) = with_puzzles() else { return };
        let stem = String::from_iter(lesson.name.chars().take(MAX_NAME_CHARS - " (100)".len()));
        let is_free =
            |name: &String| view.with(|view| view.lessons.iter().all(|it| it.name != *name));
        let name = (2..).map(|n| format!("{} ({n})", stem.trim_end())).find(is_free);
        draft.keep(Lesson { name: name.unwrap_or_default(), ..lesson }, None);
    };
    let share = move || {
        if let Some(lesson) = with_puzzles() {
            send(Event::Lesson(LessonEvent::Share(lesson.code())));
        }
    };
    let doomed = create_signal(None);
    let count = create_selector(move || view.with(|view| view.lessons.len()));
    let delete = move || {
        let Some(id) = draft.id.get() else { return };
        doomed.set(Some((id, count.get())));
        question.set(Some(Question {
            title: draft.lesson().name,
            text: t(texts::LESSON_DELETE_NOTE),
            answer: t(texts::LESSON_DELETE),
            event: Event::Lesson(LessonEvent::Delete(id)),
        }));
    };
    create_effect(move || {
        if doomed
            .get()
            .is_some_and(|(id, before)| count.get() < before && draft.id.get() == Some(id))
        {
            open.set(false);
        }
    });
    view! {
        div(class="buttons lesson-actions") {
            Button(label=t(texts::LESSON_COPY), on_press=copy)
            Button(label=t(texts::COPY_LINK), on_press=share)
            Button(label=t(texts::LESSON_DELETE), on_press=delete)
        }
    }
}
