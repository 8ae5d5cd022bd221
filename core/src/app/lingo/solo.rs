//! A solo run on this device.

use serde::{Deserialize, Serialize};

use super::{Board, Context, Cue, Row};
use crate::{
    lingo::{Deck, Length, Outcome, Run, Word, counted, hints},
    marks::squares,
    save::Play,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solo {
    pub board: Board,
    /// The run is over at 0.
    pub hearts: u32,
    pub score: u32,
    pub words_solved: u32,
    pub ending: Option<Ending>,
    /// Where a run that is over stands in the local top 25, from 1.
    pub place: Option<usize>,
    /// The server keeps the words and the score.
    pub is_served: bool,
}

/// How a word ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    pub answer: Word,
}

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

pub(super) fn start(length: Length, context: &mut Context) {
    let word = deal(length, context);
    context.ledger.live.lingo.run = Some(Run::new(word));
}

/// Takes the run off the table. What it has scored counts.
pub(super) fn give_up(context: &mut Context) {
    let run = context.ledger.live.lingo.run.take();
    if let Some(run) = run.filter(|run| !run.is_over() && run.score() > 0) {
        finish(Play::Lingo(run), context);
    }
}

pub(super) fn next_word(context: &mut Context) {
    let Some(mut run) = context.ledger.live.lingo.run.clone().filter(Run::wants_word) else {
        return;
    };
    run.deal(deal(run.length(), context));
    context.ledger.live.lingo.run = Some(run);
}

pub(super) fn guess(word: Word, context: &mut Context) {
    let Some(run) = &mut context.ledger.live.lingo.run else { return };
    if run.guess(word).is_err() {
        return;
    }
    let run = run.clone();
    let (clues, outcome) =
        (run.current().rows().pop().unwrap_or_default(), run.current().outcome());
    context.ledger.cue_when_settled(Cue::Marked { clues, outcome, is_last: run.is_over() }.into());
    if run.is_over() {
        finish(Play::Lingo(run), context);
    }
}

pub(super) fn finish(play: Play, context: &mut Context) {
    context.finish(play);
    context.ledger.live.lingo.latest = context.ledger.history().results().last().map(|r| r.id);
}

fn deal(length: Length, context: &mut Context) -> Word {
    let saved = &mut context.ledger.live.lingo;
    let deck = saved.decks.entry(length).or_insert_with(|| Deck::new(context.dice.seed()));
    saved.words_dealt = saved.words_dealt.wrapping_add(1);
    let run = saved.run.as_ref();
    deck.deal(&context.lexicon, length, |word| run.is_some_and(|run| run.has_met(word)))
}

/// Where the last run stands in the local top 25, from 1.
pub(super) fn place(length: Length, context: &Context) -> Option<usize> {
    let live = &context.ledger.live;
    let top = live.summary.lingo.of(length);
    top.iter().position(|run| Some(run.id) == live.lingo.latest).map(|index| index + 1)
}

pub(super) fn view(context: &Context) -> Option<Solo> {
    let (live, settled) = (&context.ledger.live.lingo, &context.ledger.settled().lingo);
    let run = live.run.as_ref()?;
    let guesses = run.current().guesses();
    let settled_run = settled.run.as_ref().filter(|_| settled.words_dealt == live.words_dealt);
    let shown = run.rewound(settled_run.map_or(0, |run| run.current().guesses().len()));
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
