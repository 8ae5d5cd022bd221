//! A solo run on this device.

use super::{
    Board, Cue, Ending, Row, Solo,
    messages::{Context, Words},
};
use crate::{
    rules::{
        lingo::{Deck, Length, Run, Word, counted, hints},
        marks::squares,
    },
    save::Play,
};

impl Solo {
    /// The run so far and the squares of its latest word, once that has ended.
    pub(super) fn share_text(&self, colour_blind: bool) -> Option<String> {
        self.ending.as_ref()?;
        let rows = self.board.marked_rows();
        let rows: Vec<_> = rows.iter().map(|row| squares(row, colour_blind)).collect();
        Some(format!(
            "Lingo, {} burti: {}, {}\n\n{}",
            self.board.length.letters(),
            counted(self.score, "punkts", "punkti"),
            counted(self.words_solved, "vārds", "vārdi"),
            rows.join("\n"),
        ))
    }
}

pub(super) fn start(length: Length, words: &Words, context: &mut Context) {
    let word = deal(length, words, context);
    context.saved.run = Some(Run::new(word));
}

/// Ends the run. What it has scored counts.
pub(super) fn give_up(context: &mut Context) {
    let run = context.saved.run.take();
    if let Some(run) = run.filter(|run| !run.is_over() && run.score() > 0) {
        finish(Play::Lingo(run), context);
    }
}

pub(super) fn next_word(words: &Words, context: &mut Context) {
    let Some(mut run) = context.saved.run.clone().filter(Run::wants_word) else {
        return;
    };
    run.deal(deal(run.length(), words, context));
    context.saved.run = Some(run);
}

pub(super) fn guess(word: Word, context: &mut Context) {
    let Some(run) = &mut context.saved.run else { return };
    if run.guess(word).is_err() {
        return;
    }
    let run = run.clone();
    let (clues, outcome) =
        (run.current().rows().pop().unwrap_or_default(), run.current().outcome());
    context.cue_when_written(Cue::Marked { clues, outcome, is_last: run.is_over() });
    if run.is_over() {
        finish(Play::Lingo(run), context);
    }
}

pub(super) fn finish(play: Play, context: &mut Context) {
    context.saved.latest = Some(context.finish(play));
}

fn deal(length: Length, words: &Words, context: &mut Context) -> Word {
    let saved = &mut *context.saved;
    let deck = saved.decks.entry(length).or_insert_with(|| Deck::new(context.rng.seed()));
    saved.words_dealt = saved.words_dealt.wrapping_add(1);
    let run = saved.run.as_ref();
    deck.deal(words, length, |word| run.is_some_and(|run| run.has_met(word)))
}

/// The place of the last run in the local top 25, from 1.
pub(super) fn place(length: Length, context: &Context) -> Option<usize> {
    let top = context.summary.lingo.of(length);
    top.iter().position(|run| Some(run.id) == context.saved.latest).map(|index| index + 1)
}

pub(super) fn view(context: &Context) -> Option<Solo> {
    let (live, written) = (&*context.saved, context.written);
    let run = live.run.as_ref()?;
    let guesses = run.current().guesses();
    let written_run = written.run.as_ref().filter(|_| written.words_dealt == live.words_dealt);
    let shown = run.rewound(written_run.map_or(0, |run| run.current().guesses().len()));
    let (answer, marked) = (shown.current().answer(), shown.current().rows());
    let waiting = guesses.iter().skip(marked.len()).cloned().map(Row::Waiting);
    let is_open = run.current().outcome().is_none();
    Some(Solo {
        board: Board {
            id: format!("local {}", live.words_dealt),
            length: run.length(),
            hints: hints(answer.first_letter(), run.length(), &marked),
            rows: marked.into_iter().map(Row::Marked).chain(waiting).collect(),
            is_open,
            takes_guess: is_open,
        },
        hearts: shown.hearts(),
        score: shown.score(),
        words_solved: shown.words_solved(),
        ending: shown.current().outcome().map(|outcome| Ending { outcome, answer: answer.clone() }),
        place: place(run.length(), context).filter(|_| shown.is_over()),
        is_served: false,
    })
}
