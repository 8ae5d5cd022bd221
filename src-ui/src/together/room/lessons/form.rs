//! The form that chooses what is played.

use mikla_core::{
    app::{
        Route,
        together::{Event, LessonEvent, ListedLesson},
    },
    puzzle::{Lesson, Ruleset, lesson::MAX_NAME_CHARS},
    texts,
};
use sycamore::{
    prelude::*,
    web::{StringAttribute, use_stable_counter},
};

use super::{
    draft::{Draft, Kind},
    games::GameFields,
    list::ListFields,
    tables::TablesFields,
};
use crate::{
    text::{Text, t, t_count},
    together::{events::send, forms::Form, room::settings::RoomSettingsFields},
    widgets::{
        controls::{Choice, Way},
        icons,
    },
};

/// `on_submit` is given a lesson that has puzzles. The children are more fields, at its end.
#[component(inline_props)]
pub fn LessonForm(
    draft: Draft,
    #[prop(setter(into))] action: StringAttribute,
    on_submit: impl Fn(Lesson) + 'static,
    children: Children,
) -> View {
    let submit = move || {
        let lesson = draft.lesson();
        if !lesson.puzzles.is_empty() {
            draft.keep_if_worth_it(&lesson);
            on_submit(lesson);
        } else if let Some(problem) = draft.together.asking.take() {
            problem.set(t(texts::LESSON_EMPTY).into());
        }
    };
    let games = Ruleset::featured(draft.words.get_untracked());
    let games = games.map(|it| (Kind::Game(Route::of(it)), it.game_name()));
    let own = [(Kind::Tables, t(texts::PLAN_TABLES)), (Kind::List, t(texts::PLAN_LIST))];
    let kinds = Vec::from_iter(own.into_iter().chain(games));
    let kind = create_selector(move || draft.kind.get());
    view! {
        div(class="lesson-form") {
            Form(action=action, on_submit=submit) {
                div(class="lesson-kinds") {
                    Choice(label=t(texts::PLAN_GAME), options=kinds, chosen=kind, on_choose=move |kind| draft.choose(kind))
                }
                match kind.get() {
                    Kind::Tables => TablesFields(draft=draft),
                    Kind::List => ListFields(draft=draft),
                    Kind::Game(game) => GameFields(draft=draft, game=game),
                }
                Name(draft=draft)
                RoomSettingsFields(settings=draft.settings)
                (children)
            }
        }
    }
}

#[component(inline_props)]
fn Name(draft: Draft) -> View {
    let lesson = create_selector(move || draft.lesson());
    let unnamed = lesson.map(|lesson| lesson.name.clone());
    let is_empty = lesson.map(|lesson| lesson.puzzles.is_empty());
    let save = move |_| draft.keep(lesson.get_clone(), draft.id.get());
    let id = format!("lesson-name-{}", use_stable_counter());
    let (of, most) = (id.clone(), MAX_NAME_CHARS.to_string());
    view! {
        label(r#for=of) { Text(key=texts::LESSON_NAME) }
        div(class="lesson-name") {
            input(id=id, name="lesson", dir="auto", maxlength=most, autocomplete="off", placeholder=unnamed.get_clone(), bind:value=draft.name)
            button(r#type="button", class="button small", disabled=is_empty.get(), on:click=save) { Text(key=texts::LESSON_SAVE) }
        }
    }
}

/// Loads one of the player's lessons into the form beside it. It is not there until they have one.
#[component(inline_props)]
pub fn LessonPicker(draft: Draft) -> View {
    let lessons = create_selector(move || draft.together.view.with(|view| view.lessons.clone()));
    let (has_any, is_open) =
        (create_selector(move || !lessons.with(Vec::is_empty)), create_signal(false));
    let choose = move || {
        draft.hold_chosen_pace();
        is_open.set(false);
    };
    view! {
        if has_any.get() {
            div(class="ways lesson-picker") {
                button(class="way", aria-expanded=is_open.get().to_string(), on:click=move |_| is_open.set(!is_open.get())) {
                    icons::Icon(path=icons::BOOK)
                    strong { Text(key=texts::LESSON_CHOOSE) }
                    icons::Icon(path=icons::FORWARD)
                }
                if is_open.get() { LessonWays(lessons=lessons, on_choose=choose) }
            }
        }
    }
}

/// A press asks for the lesson, which a [`Draft`] then takes.
#[component(inline_props)]
pub fn LessonWays(
    lessons: ReadSignal<Vec<ListedLesson>>,
    on_choose: impl Fn() + Copy + 'static,
) -> View {
    let way = move |ListedLesson { id, name, puzzles }| {
        let choose = move || {
            on_choose();
            send(Event::Lesson(LessonEvent::Load(id)));
        };
        view! { Way(icon=icons::LIST, name=name, note=t_count(texts::LESSON_PUZZLES, puzzles), on_press=choose) }
    };
    view! { Indexed(list=lessons, view=way) }
}
