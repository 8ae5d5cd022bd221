//! Before a solo run: choosing a length, and waiting for the server's first word.

use mikla_core::{
    app::{
        self as core, Setting,
        lingo::{Event, Seek, Stage},
    },
    lingo::{Length, WordLanguage},
    marks::{Mark, clues},
    online::together::{Headline, News},
    texts,
};
use sycamore::prelude::*;

use super::{
    art::{ExampleRow, Logo},
    chrome::{Dialog, press_default_on_enter},
    context::Lingo,
    controls::{Button, DefaultButton, FocusedButton, Options},
    events::send,
    wording::{letters, points},
};
use crate::{
    app::{self, online, set, words as chosen_words},
    text::{Text, t},
};

#[component]
pub fn Welcome() -> View {
    let Lingo { view, .. } = use_context();
    let length = create_signal(Length::Five);
    let (words, chosen) = (create_signal(untrack(chosen_words)), create_selector(chosen_words));
    create_effect(move || words.set(chosen.get()));
    create_effect(on(words, move || choose(words.get())));
    let has_paused_bot = create_selector(move || view.with(|view| view.has_paused_bot));
    let news = create_selector(|| {
        online(|online| {
            Vec::from_iter(online.news.iter().filter(|it| it.news != News::Homework).cloned())
        })
    });
    let name = create_selector(move || view.with(|view| view.name.clone()));
    view! {
        div(class="w-welcome") {
            match (news.get_clone(), words.get()) {
                (news, language) if news.is_empty() => Lesson(language=language),
                (news, _) => Headlines(news=news),
            }
            div(class="w-form", on:keydown=press_default_on_enter) {
                p { Text(key=texts::LINGO_YOUR_NAME) " " b(data-personal="") { (name) } }
                Choices(length=length, words=words)
                div(class="w-buttons") {
                    FocusedButton(label=t(texts::LINGO_START), on_press=move || send(Event::Start(length.get())))
                    Button(label=t(texts::LINGO_DAILY), on_press=|| send(Event::ShowDaily(true)))
                    Button(label=t(texts::LINGO_RANKED), on_press=|| send(Event::ShowLobby(true)))
                    if has_paused_bot.get() { Button(label=t(texts::LINGO_RESUME_BOT), on_press=|| send(Event::Seek(Seek::Bot))) }
                }
            }
        }
    }
}

fn choose(language: WordLanguage) {
    if language != untrack(chosen_words) {
        set(Setting::Words(language));
    }
}

/// A player who has matches needs no lesson.
#[component(inline_props)]
fn Headlines(news: Vec<Headline>) -> View {
    let line = |headline: Headline| {
        let (link, Headline { title, detail, is_room, .. }) = (headline.link(), headline);
        let detail =
            if is_room { format!("{} · {detail}", t(texts::FRIEND_RACE)) } else { detail };
        view! {
            button(class="w-button", on:click=move |_| app::send(core::Event::Link(link.clone()))) {
                b { (title) } " " bdi(translate="no") { (detail) }
            }
        }
    };
    let lines = Vec::from_iter(news.into_iter().map(line));
    view! { div(class="w-field w-wallpaper w-news", role="group", aria-label=t(texts::LINGO_SLOW_GAMES)) { (lines) } }
}

/// A whole game in three rows, marked by the game's own rule.
#[component(inline_props)]
fn Lesson(language: WordLanguage) -> View {
    let guesses = language.example();
    let answer = guesses.last().copied().unwrap_or_default();
    let rows = Vec::from_iter(guesses.into_iter().map(|guess| {
        let marks = Vec::from_iter(clues(answer, guess).iter().map(|clue| clue.mark));
        view! { ExampleRow(letters=guess, marks=marks) }
    }));
    let key = |mark, meaning: &'static str| {
        view! { li { ExampleRow(letters=" ", marks=[mark]) (meaning) } }
    };
    let keys = vec![
        key(Mark::Correct, t(texts::LINGO_IN_PLACE)),
        key(Mark::Present, t(texts::LINGO_ELSEWHERE)),
        key(Mark::Absent, t(texts::LINGO_ABSENT)),
    ];
    view! {
        div(class="w-lesson") {
            div(class="w-field", aria-hidden="true") { div(class="w-board") { (rows) } }
            div(class="w-lesson-text") {
                p { b { Text(key=texts::LINGO_LESSON) } }
                ul { (keys) }
            }
        }
    }
}

/// In place of a game that the server has yet to send.
#[component(inline_props)]
pub fn Awaiting(text: &'static str) -> View {
    let Lingo { open, .. } = use_context();
    view! {
        div(class="w-welcome") {
            div(class="w-field w-banner w-wallpaper", aria-hidden="true") { Logo {} }
            div(class="w-form") {
                p { (text) }
                div(class="w-buttons") {
                    Button(label=t(texts::LINGO_NEW_GAME_BUTTON), on_press=move || open.new_game.set(true))
                }
            }
        }
    }
}

#[component(inline_props)]
pub fn NewGameDialog(open: Signal<bool>) -> View {
    let Lingo { view, typing, .. } = use_context();
    let (length, words) = (create_signal(Length::Five), create_signal(untrack(chosen_words)));
    let content = move || {
        words.set(untrack(chosen_words));
        let stage = view.with(|view| view.stage.clone());
        length.set(stage.board().map_or(length.get(), |board| board.length));
        let score_at_stake = match stage {
            Stage::Solo(solo)
                if solo.hearts > 0 && (solo.score > 0 || !solo.board.rows.is_empty()) =>
            {
                Some(points(solo.score))
            }
            _ => None,
        };
        view! {
            Choices(length=length, words=words)
            if let Some(score) = score_at_stake {
                p { Text(key=texts::LINGO_RUN_WILL_END) " " (score) "." }
            }
        }
    };
    let start = move || {
        open.set(false);
        choose(words.get());
        send(Event::Start(length.get()));
        typing.focus();
    };
    let buttons = move || {
        let cancel = move || open.set(false);
        view! {
            DefaultButton(label=t(texts::LINGO_START), on_press=start) Button(label=t(texts::LINGO_CANCEL), on_press=cancel)
        }
    };
    view! { Dialog(open=open, title=t(texts::LINGO_NEW_GAME), content=content, buttons=buttons) }
}

#[component(inline_props)]
fn Choices(length: Signal<Length>, words: Signal<WordLanguage>) -> View {
    let named = Length::LISTED.into_iter().zip([
        t(texts::LINGO_EASY),
        t(texts::LINGO_MEDIUM),
        t(texts::LINGO_HARD),
    ]);
    let options = Vec::from_iter(
        named.map(|(length, name)| (length, format!("{} – {name}", letters(length)))),
    );
    let languages = Vec::from_iter(WordLanguage::all().map(|it| (it, it.name().into())));
    view! {
        div(class="w-groups") {
            Options(legend=t(texts::LINGO_WORD_LENGTH), options=options, chosen=length)
            Options(legend=t(texts::LINGO_WORDS_HEADING), options=languages, chosen=words)
        }
    }
}
