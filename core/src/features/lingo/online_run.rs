//! A solo run whose words and score the server keeps. The screen shows the device's copy of it.

use super::{Board, Cue, Ending, Lingo, Row, Solo, Stage, messages::Context, solo};
use crate::{
    online::{RunView, wire::Request},
    rules::lingo::{Length, Outcome, ROWS, Word},
    save::{Play, games::lingo::OnlineRun},
};

impl Lingo {
    pub(super) fn start_online_run(&mut self, length: Length, context: &mut Context) {
        let earlier = context.input.session.run.as_ref().filter(|run| !run.is_untouched());
        let replaces = earlier.map(|run| run.turn);
        context.saved.online_run = Some(OnlineRun { replaces, ..OnlineRun::default() });
        context.request(Request::StartRun { length, language: context.words });
    }

    /// What it has scored counts.
    pub(super) fn end_online_run(&mut self, context: &mut Context) {
        self.ended_run = None;
        let run = context.saved.online_run.take().and_then(|copy| copy.run);
        if let Some(run) = run.filter(|run| run.score > 0 || run.hearts == 0) {
            solo::finish(Play::of_online_run(&run), context);
        }
    }

    /// Brings the copy up to date, and sends the guess that waits in it.
    pub(super) fn follow_online_run(&mut self, context: &mut Context) {
        let (session, Some(copy)) = (context.input.session, &mut context.saved.online_run) else {
            return;
        };
        if context.input.agreed.is_none() {
            return self.end_online_run(context);
        } else if !session.is_online() || (copy.run.is_none() && session.waiting) {
            return;
        }
        let is_ours = |run: &&RunView| match &copy.run {
            Some(shown) => run.follows(shown),
            None => Some(run.turn) != copy.replaces && run.hearts > 0,
        };
        // The server has lost the run, or was never asked for it.
        let Some(run) = session.run.as_ref().filter(is_ours) else {
            return self.end_online_run(context);
        };
        if copy.run.as_ref() != Some(run) {
            (copy.run, copy.guess) = (Some(run.clone()), None);
        }
        if run.hearts == 0 {
            self.end_online_run(context);
            self.ended_run = Some(run.clone());
        } else if let Some(word) = copy.guess.clone().filter(|_| !session.waiting) {
            context.request(session.guess_in_run(word));
        }
    }

    pub(super) fn online_run_stage(&self, context: &Context) -> Option<Stage> {
        match self.ended_run.as_ref().or(open(context)) {
            Some(run) => Some(Stage::Solo(view(run, context))),
            None => context.saved.online_run.as_ref().map(|_| Stage::AwaitingRun),
        }
    }
}

/// `None` until the server has dealt it.
pub(super) fn open<'a>(context: &'a Context) -> Option<&'a RunView> {
    context.saved.online_run.as_ref()?.run.as_ref()
}

/// The guess that waits for its marks.
pub(super) fn set_guess(guess: Option<Word>, context: &mut Context) {
    if let Some(copy) = &mut context.saved.online_run {
        copy.guess = guess;
    }
}

pub(super) fn announce_guess(outcome: Option<Outcome>, context: &mut Context) {
    if let Some(run) = open(context).and(context.input.session.run.as_ref()) {
        let gave_up = outcome == Some(Outcome::Missed) && run.rows.len() < ROWS;
        let clues = run.rows.last().filter(|_| !gave_up).cloned().unwrap_or_default();
        context.cue(Cue::Marked { clues, outcome, is_last: run.hearts == 0 });
    }
}

fn view(run: &RunView, context: &Context) -> Solo {
    let waiting = context.saved.online_run.as_ref().and_then(|copy| copy.guess.clone());
    let takes_guess = run.outcome.is_none() && waiting.is_none();
    let marked = run.rows.iter().cloned().map(Row::Marked);
    let rows = Vec::from_iter(marked.chain(waiting.map(Row::Waiting)));
    Solo {
        board: Board {
            id: format!("online {}", run.turn.wrapping_sub(run.rows.len() as u32)),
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
        is_online: true,
    }
}
