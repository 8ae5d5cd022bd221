//! What the form holds, and the lesson that it comes to.

use mikla_core::{
    Seed,
    app::{
        Route,
        together::{Cue, Event, LessonCue, LessonEvent, OwnPuzzles},
    },
    bubble::Level,
    lingo::{Length, WordLanguage},
    numble::Variant,
    online::together::{Pace, RoomSettings},
    puzzle::{
        Lesson, RoundSetup, Ruleset,
        lesson::{List, Tables},
    },
    texts,
};
use sycamore::prelude::*;

use super::titles::{game_title, tables_title};
use crate::{
    app, clock,
    text::{day_and_month, t_with},
    together::{
        context::Together,
        events::{on_cue, send},
    },
};

const USUAL_ROUNDS: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Tables,
    /// The server deals its puzzles.
    Game(Route),
    List,
}

#[derive(Clone, Copy)]
pub struct Draft {
    pub(super) together: Together,
    pub(super) kind: Signal<Kind>,
    pub(super) tables: Signal<Tables>,
    pub(super) dealt: Signal<RoundSetup>,
    /// Of tables, or of a game.
    pub(super) rounds: Signal<u32>,
    pub(super) text: Signal<String>,
    pub(super) words: Signal<WordLanguage>,
    pub(super) has_clues: Signal<Option<bool>>,
    pub(super) list: ReadSignal<List>,
    /// From the list.
    pub(super) draw: Signal<Option<u32>>,
    pub(super) name: Signal<String>,
    pub(super) settings: Signal<RoomSettings>,
    /// It outlasts the next lesson that is loaded.
    held_pace: Signal<Option<Pace>>,
    /// That of the kept lesson which the form changes.
    pub(super) id: Signal<Option<Seed>>,
    /// As it was loaded, or last sent to be kept.
    known: Signal<Option<Lesson>>,
    /// The list is the one that the save holds until it becomes a lesson.
    is_typed: Signal<bool>,
}

impl Draft {
    /// It starts with the list that the host was typing, if any, and takes each lesson that is loaded.
    pub fn create() -> Self {
        let (text, has_clues) = (create_signal(String::new()), create_signal(None));
        let words = create_signal(untrack(app::words));
        let list =
            create_selector(move || List::read(&text.get_clone(), words.get(), has_clues.get()));
        let draft = Self {
            together: use_context(),
            kind: create_signal(Kind::Tables),
            tables: Signal::default(),
            dealt: create_signal(RoundSetup::SPRINT),
            rounds: create_signal(USUAL_ROUNDS),
            text,
            words,
            has_clues,
            list,
            draw: Signal::default(),
            name: Signal::default(),
            settings: Signal::default(),
            held_pace: Signal::default(),
            id: Signal::default(),
            known: Signal::default(),
            is_typed: create_signal(false),
        };
        untrack(|| {
            draft.take_typed();
            if !text.with(String::is_empty) {
                draft.kind.set(Kind::List);
            }
        });
        create_effect(on((text, words), move || {
            if draft.is_typed.get_untracked() {
                untrack(|| draft.save_typed(text.get_clone()));
            }
        }));
        on_cue(move |cue| match cue {
            Cue::Lesson(LessonCue::Loaded(id, lesson)) => draft.load(Some(id), *lesson),
            Cue::Lesson(LessonCue::Kept(id)) => draft.follow_kept(id),
            Cue::Lesson(LessonCue::TooMany) => draft.known.set(None),
            _ => {}
        });
        draft
    }

    /// Another kind is another lesson, so that trying one never writes over a list.
    pub(super) fn choose(self, kind: Kind) {
        if self.kind.get() == kind {
            return;
        }
        if self.known.take().is_some() {
            self.id.set(None);
            self.name.set(String::new());
            self.take_typed();
        }
        if let Kind::Game(game) = kind {
            self.dealt.set(first_round(game, self.words.get()));
        }
        self.kind.set(kind);
    }

    pub(super) fn load(self, id: Option<Seed>, lesson: Lesson) {
        let Lesson { name, puzzles, draw, settings } = lesson.clone();
        let is_dealt = |first: &&RoundSetup| {
            draw.is_none() && first.answer.is_none() && puzzles.iter().all(|it| it == *first)
        };
        self.is_typed.set(false);
        self.known.set(Some(lesson));
        if let Some(language) = puzzles.iter().find_map(|it| it.ruleset.language()) {
            self.words.set(language);
        }
        if let Some(round) = puzzles.first().filter(is_dealt) {
            self.dealt.set(round.clone());
            self.rounds.set(puzzles.len() as u32);
            self.kind.set(Kind::Game(Route::of(round.ruleset)));
        } else if let Some((rounds, tables)) = draw.zip(Tables::of(&puzzles)) {
            self.tables.set(tables);
            self.rounds.set(rounds);
            self.kind.set(Kind::Tables);
        } else {
            self.has_clues.set(puzzles.iter().any(|it| it.clue.is_some()).then_some(true));
            self.text.set(List::write(&puzzles));
            self.draw.set(draw);
            self.kind.set(Kind::List);
        }
        self.id.set(id);
        self.take_name(name);
        let pace = self.held_pace.take().unwrap_or(settings.pace);
        self.settings.set(RoomSettings { pace, ..settings });
    }

    /// A host who has chosen homework, and then picks a lesson, still means homework.
    pub(super) fn hold_chosen_pace(self) {
        let loaded = self.known.with(|it| it.as_ref().map(|lesson| lesson.settings.pace));
        let pace = self.settings.get().pace;
        self.held_pace.set((pace != loaded.unwrap_or_default()).then_some(pace));
    }

    /// Its name is its room's title, so the one that it gets for lack of another tells no answer.
    pub fn lesson(self) -> Lesson {
        let (puzzles, draw, unnamed) = match self.kind.get() {
            Kind::Tables => {
                let tables = self.tables.get_clone();
                (tables.puzzles(), Some(self.rounds.get()), tables_title(&tables))
            }
            Kind::Game(_) => {
                let round = self.dealt.get_clone();
                let title = game_title(round.ruleset, round.sprint);
                (vec![round; self.rounds.get() as usize], None, title)
            }
            Kind::List => {
                let today = day_and_month(clock::now().date);
                (self.listed(), self.draw.get(), t_with(texts::LESSON_UNNAMED, &[("date", &today)]))
            }
        };
        let name =
            Some(self.name.get_clone()).filter(|it| !it.trim().is_empty()).unwrap_or(unnamed);
        Lesson { name, puzzles, draw, settings: self.settings.get() }
    }

    pub(super) fn keep(self, lesson: Lesson, replaces: Option<Seed>) {
        self.take_name(lesson.name.clone());
        self.known.set(Some(lesson.clone()));
        send(Event::Lesson(LessonEvent::Keep { lesson: lesson.into(), replaces }));
    }

    /// What took work, or was given a name, is there again tomorrow.
    pub(super) fn keep_if_worth_it(self, lesson: &Lesson) {
        let is_worth_it = self.kind.get() == Kind::List
            || self.id.get().is_some()
            || !self.name.with(|it| it.trim().is_empty());
        let is_kept = self.id.get().is_some() && self.known.with(|it| it.as_ref() == Some(lesson));
        if is_worth_it && !is_kept {
            self.keep(lesson.clone(), self.id.get());
        }
    }

    /// An equation keeps the variant that it had, which its line does not tell.
    fn listed(self) -> Vec<RoundSetup> {
        let (mut puzzles, known) = (self.list.with(List::puzzles), self.known.get_clone());
        for was in known.iter().flat_map(|it| &it.puzzles).filter(|it| it.answer.is_some()) {
            let same = puzzles.iter_mut().filter(|it| it.answer == was.answer);
            same.filter(|it| it.ruleset.language().is_none())
                .for_each(|it| it.ruleset = was.ruleset);
        }
        puzzles
    }

    /// A name that only describes the tables or the game goes on following them.
    fn take_name(self, name: String) {
        self.name.set(String::new());
        if self.kind.get() == Kind::List || self.lesson().name != name {
            self.name.set(name);
        }
    }

    fn follow_kept(self, id: Seed) {
        self.id.set(Some(id));
        if self.kind.get() == Kind::List && self.is_typed.replace(false) {
            self.save_typed(String::new());
        }
    }

    fn take_typed(self) {
        let typed = self.together.view.with(|view| view.own_puzzles.clone());
        self.is_typed.set(false);
        self.has_clues.set(None);
        self.draw.set(None);
        match typed {
            Some(OwnPuzzles::Words(language, text)) if !text.is_empty() => {
                self.words.set(language);
                self.text.set(text);
            }
            Some(OwnPuzzles::Equations(text)) => self.text.set(text),
            _ => self.text.set(String::new()),
        }
        self.is_typed.set(true);
    }

    fn save_typed(self, text: String) {
        send(Event::Lesson(LessonEvent::Type(OwnPuzzles::Words(self.words.get(), text))));
    }
}

/// What a game starts with.
fn first_round(game: Route, words: WordLanguage) -> RoundSetup {
    let ruleset = match game {
        Route::Bubble => Ruleset::Bubble(Level::Easy),
        Route::Lingo => Ruleset::Lingo(words, Length::Five),
        _ => Ruleset::Numble(Variant::Easy),
    };
    RoundSetup::new(ruleset, None)
}
