//! Starting a run and guessing, on this device or on the server.

use super::{Cue, Lingo, Stage, messages::Context, online_run, solo, state::Sent, versus, word};
use crate::{
    features::DOUBLE_ENTER_MS,
    online::{Move, Refusal, wire::Request},
    puzzle::Puzzle,
    rules::lingo::{Length, Run, Spelling, Word},
};

impl Lingo {
    pub(super) fn start(&mut self, length: Length, context: &mut Context) {
        if !versus::leave_match(context) {
            return;
        }
        (self.in_lobby, context.saved.invitation) = (false, None);
        context.saved.shown = None;
        solo::end(context);
        self.end_online_run(context);
        match context.input.session.is_online() {
            true => self.start_online_run(length, context),
            false => solo::start(length, context),
        }
    }

    /// Any run waits behind it.
    pub(super) fn show_word(&mut self, puzzle: Option<Puzzle>, context: &mut Context) {
        if puzzle.is_some() && versus::leave_match(context) {
            (self.in_lobby, context.saved.invitation) = (false, None);
            word::show(puzzle, context);
        }
    }

    pub(super) fn give_up(&mut self, context: &mut Context) {
        match (self.stage(context), online_run::open(context)) {
            (Stage::Word(_), _) => word::give_up(context),
            (Stage::Solo(solo), _) if !solo.is_online => solo::play(Run::give_up, context),
            (Stage::Solo(_), _) if !context.input.session.is_online() => {
                context.cue(Cue::Refused(Refusal::Unavailable))
            }
            (Stage::Solo(solo), Some(run)) if solo.board.takes_guess => {
                context.request(Request::GiveUp { turn: run.turn })
            }
            _ => {}
        }
    }

    pub(super) fn next_word(&mut self, context: &mut Context) {
        if self.guessed_at_ms.is_some_and(|at_ms| context.now.steady_ms < at_ms + DOUBLE_ENTER_MS) {
            return;
        }
        match self.stage(context) {
            Stage::Solo(solo) if !solo.is_online => solo::next_word(context),
            Stage::Solo(solo) if solo.ending.is_some() && solo.hearts > 0 => {
                context.request(Request::NextWord);
            }
            _ => {}
        }
    }

    pub(super) fn keep_typed(&mut self, letters: String, context: &mut Context) {
        let stage = self.stage(context);
        if let (Stage::Word(_), Some(puzzle), false) =
            (&stage, word::shown(context), letters.is_empty())
        {
            context.begin(puzzle, Puzzle::blank_game);
            self.run_clock(puzzle, context);
        }
        stage.board().into_iter().for_each(|it| context.drafts.put_text(&it.id, letters.clone()));
    }

    /// A later match has boards of the same names.
    pub(super) fn drop_spent_row(&self, context: &mut Context) {
        if !context.drafts.is_empty()
            && let Some(board) = self.stage(context).board().filter(|board| !board.is_open)
        {
            context.drafts.remove(&board.id);
        }
    }

    pub(super) fn guess(&mut self, text: &str, context: &mut Context) {
        let (stage, letters) = (self.stage(context), Spelling::of(text).letters);
        let Some(board) = stage.board().filter(|board| board.is_open && !letters.is_empty()) else {
            return;
        };
        let (typed, wanted) = (letters.chars().count(), board.length.letters());
        if matches!(&stage, Stage::Versus(versus) if !versus.game.is_your_turn()) {
            context.cue(Cue::Refused(Refusal::OutOfTurn));
        } else if typed < wanted {
            let first = board.hints.first().copied().flatten();
            let has_first = first.is_none() || letters.chars().next() == first;
            context.cue(Cue::TooShort { by_one: typed + 1 == wanted && !has_first });
        } else if let (true, Ok(word)) = (board.takes_guess, letters.parse::<Word>()) {
            self.guessed_at_ms = Some(context.now.steady_ms);
            if let (Stage::Word(_), Some(puzzle)) = (&stage, word::shown(context)) {
                let clock = word::guess(word, self.run_clock(puzzle, context), context);
                return self.clock = clock.map(|clock| (puzzle, clock));
            }
            context.drafts.remove(&board.id);
            self.sent =
                Some(Sent { word: word.clone(), board: board.id.clone(), row: board.rows.len() });
            match &stage {
                Stage::Solo(solo) if solo.is_online => online_run::set_guess(Some(word), context),
                Stage::Solo(_) => solo::play(|run| run.guess(word), context),

                _ => versus::play(Move::Guess(word), context),
            }
        }
    }
}
