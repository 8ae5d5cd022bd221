//! A solo run on this device.

use super::{Board, Cue, Ending, Solo, messages::Context};
use crate::{
    features::Link,
    puzzle::Ruleset,
    rules::{
        Refusal,
        lingo::{Deck, Length, Run, Word, WordLanguage},
    },
    save::{Play, Route},
    texts,
};

impl Solo {
    /// The run so far and the squares of its latest word, once that has ended.
    pub(super) fn share(&self, context: &mut Context) {
        let ruleset = Ruleset::Lingo(self.board.language, self.board.length);
        let language = context.settings.language();
        let text = format!(
            "{}, {}: {}, {}\n\n{}",
            ruleset.name(),
            language.count(texts::LINGO_LETTERS, self.board.length.letters() as u32),
            language.count(texts::LINGO_POINTS, self.score),
            language.count(texts::LINGO_WORDS, self.words_solved),
            self.board.squares(context.settings.colour_blind),
        );
        if self.ending.is_some() {
            context.share(text, Route::Lingo, Link::daily_code(ruleset));
        }
    }
}

pub(super) fn start(length: Length, context: &mut Context) {
    let language = context.words;
    context.saved.run = deal(language, length, context).map(|word| Run::new(word, language));
}

/// Ends the run. What it has scored counts.
pub(super) fn end(context: &mut Context) {
    let run = context.saved.run.take();
    if let Some(run) = run.filter(|run| !run.is_over() && run.score() > 0) {
        finish(Play::Run(run), context);
    }
}

pub(super) fn next_word(context: &mut Context) {
    let Some(mut run) = context.saved.run.clone().filter(Run::wants_word) else {
        return;
    };
    if let Some(word) = deal(run.language(), run.length(), context) {
        run.deal(word);
        context.saved.run = Some(run);
    }
}

pub(super) fn play(action: impl FnOnce(&mut Run) -> Result<(), Refusal>, context: &mut Context) {
    let Some(run) = &mut context.saved.run else { return };
    if action(run).is_err() {
        return;
    }
    let run = run.clone();
    context.cue_when_written(Cue::after_move(run.current(), run.is_over()));
    if run.is_over() {
        finish(Play::Run(run), context);
    }
}

pub(super) fn finish(play: Play, context: &mut Context) {
    context.saved.latest = Some(context.finish(play));
}

fn deal(language: WordLanguage, length: Length, context: &mut Context) -> Option<Word> {
    let lexicon = context.lexicon(language).filter(|_| length.is_listed())?;
    let saved = &mut *context.saved;
    let decks = saved.decks.entry(language).or_default();
    let deck = decks.entry(length).or_insert_with(|| Deck::new(context.rng.seed()));
    saved.words_dealt = saved.words_dealt.wrapping_add(1);
    let run = saved.run.as_ref();
    Some(deck.deal(lexicon, length, |word| run.is_some_and(|run| run.has_met(word))))
}

/// The place of the last run in the local top 25, from 1.
pub(super) fn place(language: WordLanguage, length: Length, context: &Context) -> Option<usize> {
    let top = context.summary.top_runs(language, length);
    top.iter().position(|run| Some(run.id) == context.saved.latest).map(|index| index + 1)
}

pub(super) fn view(context: &Context) -> Option<Solo> {
    let (live, written) = (&*context.saved, context.written);
    let run = live.run.as_ref()?;
    let shown =
        run.rewound(written.run.as_ref().filter(|_| written.words_dealt == live.words_dealt));
    let id = format!("local {}", live.words_dealt);
    Some(Solo {
        board: Board::of(id, run.language(), run.current(), shown.current()),
        hearts: shown.hearts(),
        score: shown.score(),
        words_solved: shown.words_solved(),
        ending: Ending::of(shown.current()),
        place: place(run.language(), run.length(), context).filter(|_| shown.is_over()),
        is_online: false,
    })
}
