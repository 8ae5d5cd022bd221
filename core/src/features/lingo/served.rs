//! A solo run whose words and score the server keeps. The screen shows the device's copy of it.

use std::mem::take;

use super::{Board, Cue, Ending, Row, Solo, Stage, messages::Context, solo};
use crate::{
    online::{RunView, wire::Request},
    rules::lingo::{Length, Outcome, ROWS, Word},
    save::Play,
};

#[derive(Debug, Default)]
pub(super) struct ServedRun {
    /// A run that has ended stays until the player leaves it.
    ended: Option<RunView>,
}

impl ServedRun {
    pub fn start(&mut self, length: Length, context: &mut Context) {
        let earlier = context.input.session.run.as_ref().filter(|run| !run.is_untouched());
        context.saved.served.replaces = earlier.map(|run| run.turn);
        context.saved.is_served = true;
        context.request(Request::StartRun { length, language: context.settings.words() });
    }

    /// Ends the run. What it has scored counts.
    pub fn end(&mut self, context: &mut Context) {
        (self.ended, context.saved.is_served) = (None, false);
        let run = take(&mut context.saved.served).run;
        if let Some(run) = run.filter(|run| run.score > 0 || run.hearts == 0) {
            solo::finish(Play::of_served_run(&run), context);
        }
    }

    /// Brings the copy up to date, and sends the guess that waits in it.
    pub fn follow_server(&mut self, context: &mut Context) {
        let (session, copy) = (context.input.session, &mut context.saved.served);
        if !context.saved.is_served {
            return;
        } else if context.input.agreed.is_none() {
            return self.end(context);
        } else if !session.is_online() || (copy.run.is_none() && session.waiting) {
            return;
        }
        let is_ours = |run: &&RunView| match &copy.run {
            Some(shown) => run.follows(shown),
            None => Some(run.turn) != copy.replaces && run.hearts > 0,
        };
        // The server has lost the run, or was never asked for it.
        let Some(run) = session.run.as_ref().filter(is_ours) else { return self.end(context) };
        if copy.run.as_ref() != Some(run) {
            (copy.run, copy.guess) = (Some(run.clone()), None);
        }
        if run.hearts == 0 {
            self.end(context);
            self.ended = Some(run.clone());
        } else if let Some(word) = copy.guess.clone().filter(|_| !session.waiting) {
            context.request(session.guess_in_run(word));
        }
    }

    pub fn marked(&mut self, outcome: Option<Outcome>, context: &mut Context) {
        let is_shown = context.saved.served.run.is_some();
        if let Some(run) = context.input.session.run.as_ref().filter(|_| is_shown) {
            let gave_up = outcome == Some(Outcome::Missed) && run.rows.len() < ROWS;
            let clues = run.rows.last().filter(|_| !gave_up).cloned().unwrap_or_default();
            context.cue(Cue::Marked { clues, outcome, is_last: run.hearts == 0 });
        }
    }

    pub fn stage(&self, context: &Context) -> Option<Stage> {
        match self.ended.as_ref().or(context.saved.served.run.as_ref()) {
            Some(run) => Some(Stage::Solo(view(run, context))),
            None => context.saved.is_served.then_some(Stage::AwaitingRun),
        }
    }
}

fn view(run: &RunView, context: &Context) -> Solo {
    let waiting: Option<Word> = context.saved.served.guess.clone();
    let takes_guess = run.outcome.is_none() && waiting.is_none();
    let marked = run.rows.iter().cloned().map(Row::Marked);
    let rows = Vec::from_iter(marked.chain(waiting.map(Row::Waiting)));
    Solo {
        board: Board {
            id: format!("served {}", run.turn.wrapping_sub(run.rows.len() as u32)),
            length: run.length,
            language: run.language,
            hints: run.hints.clone(),
            is_open: run.outcome.is_none() && rows.len() < ROWS,
            takes_guess,
            rows,
        },
        hearts: run.hearts,
        score: run.score,
        words_solved: run.words_solved,
        ending: (run.outcome.zip(run.answer.clone()))
            .map(|(outcome, answer)| Ending { outcome, answer }),
        place: solo::place(run.language, run.length, context).filter(|_| run.hearts == 0),
        is_served: true,
    }
}
