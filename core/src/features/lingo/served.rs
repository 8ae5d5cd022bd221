//! A solo run whose words and score the server keeps.

use super::{Board, Cue, Ending, Row, Solo, Stage, messages::Context, solo};
use crate::{
    online::{RunView, wire::Request},
    rules::lingo::{Length, Outcome},
    save::Play,
};

/// Which of the server's runs to show.
#[derive(Debug, Default)]
pub(super) struct ServedRun {
    /// The turn of the run that a new one is about to replace.
    replaced: Option<u32>,
    /// A run that has ended stays until the player leaves it.
    has_ended: bool,
}

impl ServedRun {
    pub fn start(&mut self, length: Length, context: &mut Context) {
        self.replaced = context.input.session.run.as_ref().map(|run| run.turn);
        context.saved.is_served = true;
        context.request(Request::StartRun(length));
    }

    /// Ends the run. What it has scored counts.
    pub fn give_up(&mut self, context: &mut Context) {
        let run = self.run(context).filter(|run| !self.has_ended && run.score > 0);
        if let Some(play) = run.map(result) {
            solo::finish(play, context);
        }
        context.saved.is_served = false;
        *self = Self::default();
    }

    pub fn marked(&mut self, outcome: Option<Outcome>, context: &mut Context) {
        let Some(run) = self.run(context).cloned() else { return };
        let clues = run.rows.last().cloned().unwrap_or_default();
        context.cue(Cue::Marked { clues, outcome, is_last: run.hearts == 0 });
        if run.hearts == 0 && !self.has_ended {
            self.has_ended = true;
            context.saved.is_served = false;
            solo::finish(result(&run), context);
        }
    }

    pub fn stage(&self, context: &Context) -> Option<Stage> {
        let session = context.input.session;
        let is_coming = context.saved.is_served
            && context.input.agreed.is_some()
            && !session.deleting
            && (session.waiting || !session.is_online());
        match self.run(context) {
            Some(run) => Some(Stage::Solo(view(run, context))),
            None => is_coming.then_some(Stage::AwaitingRun),
        }
    }

    fn run<'a>(&self, context: &'a Context) -> Option<&'a RunView> {
        let is_shown = context.saved.is_served || self.has_ended;
        context.input.session.run.as_ref().filter(|run| is_shown && Some(run.turn) != self.replaced)
    }
}

fn result(run: &RunView) -> Play {
    Play::ServedLingo { length: run.length, score: run.score, words_solved: run.words_solved }
}

fn view(run: &RunView, context: &Context) -> Solo {
    let is_open = run.outcome.is_none();
    Solo {
        board: Board {
            id: format!("served {}", run.turn.wrapping_sub(run.rows.len() as u32)),
            length: run.length,
            rows: run.rows.iter().cloned().map(Row::Marked).collect(),
            hints: run.hints.clone(),
            is_open,
            takes_guess: is_open,
        },
        hearts: run.hearts,
        score: run.score,
        words_solved: run.words_solved,
        ending: (run.outcome.zip(run.answer.clone()))
            .map(|(outcome, answer)| Ending { outcome, answer }),
        place: solo::place(run.length, context).filter(|_| run.hearts == 0),
        is_served: true,
    }
}
