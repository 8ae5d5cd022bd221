//! The form, with what a new room needs besides.

use mikla_core::{app::together::Event, online::together::Pace, puzzle::Lesson, texts};
use sycamore::prelude::*;

use super::{draft::Draft, form::LessonForm, options::Options};
use crate::{
    text::{Text, t},
    together::{
        events::send,
        forms::{NicknameField, use_nickname},
    },
};

#[component(inline_props)]
pub fn OpenRoomForm(draft: Draft) -> View {
    let (plays, nickname) = (create_signal(false), use_nickname());
    // Homework's host does not play it.
    let is_live = create_selector(move || draft.settings.get().pace == Pace::Live);
    let open = move |lesson: Lesson| {
        let nickname = (is_live.get() && plays.get()).then(|| nickname.get_clone());
        send(Event::OpenRoom { lesson: lesson.into(), nickname })
    };
    let roles = || vec![(false, t(texts::PLAN_WATCH)), (true, t(texts::PLAN_PLAY))];
    let action = move || t(if is_live.get() { texts::ROOM_OPEN } else { texts::HOMEWORK_SET });
    view! {
        LessonForm(draft=draft, action=action, on_submit=open) {
            if is_live.get() {
                Options(label=t(texts::YOU), options=roles(), chosen=move || plays.get(), on_choose=move |it| plays.set(it))
            }
            if is_live.get() && plays.get() { NicknameField {} }
            p(class="note") { Text(key=texts::ROOM_SCORING) }
        }
    }
}
