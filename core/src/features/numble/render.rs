//! Makes the View.

use super::{
    Ending, GameView, Numble, SprintView, Stage, View, messages::Context,
    sharing::is_begun_challenge, state,
};
use crate::{
    features::Clock,
    puzzle::{self, Puzzle, Ruleset, Score},
    rules::numble::{BoardView, Game, Position, SPRINT_MS, Sprint},
};

const STREAK_WORTH_KEEPING: u32 = 3;

impl Numble {
    pub(super) fn render(&self, context: &Context) -> View {
        let shown = match &self.stage {
            state::Stage::Empty => None,
            &state::Stage::Puzzle(puzzle) => self.render_puzzle(puzzle, context),
            state::Stage::Sprint => (context.saved.sprint.as_ref())
                .map(|open| self.render_sprint(&open.sprint, self.clock(context), None, context)),
            state::Stage::SprintOver { sprint, best } => Some(self.render_sprint(
                sprint,
                Clock::Stopped { at_ms: SPRINT_MS },
                *best,
                context,
            )),
        };
        let (stage, game) = shown.unzip();
        let has_streak = || {
            let status = context.daily_status(Ruleset::DAILY_EQUATION);
            status.is_some_and(|status| status.streak() >= STREAK_WORTH_KEEPING)
        };
        let open_sprint = context.saved.sprint.as_ref().map(|open| {
            let clock = Clock::Stopped { at_ms: open.spent_ms };
            SprintView::of(
                &open.sprint,
                if open.is_shown { self.clock(context) } else { clock },
                None,
            )
        });
        View {
            open_sprint,
            stage: stage.unwrap_or(Stage::WrongClock),
            game,
            has_archive: context.today().is_some(),
            has_open_challenge: context.furthest_open(is_begun_challenge).is_some(),
            sprint_records: context.history.sprints.clone(),
            help_seen: context.saved.help_seen.clone(),
            offers_safekeeping: context.input.is_only_copy
                && !context.saved.safekeeping_offered
                && has_streak(),
        }
    }

    fn render_puzzle(&self, puzzle: Puzzle, context: &Context) -> Option<(Stage, GameView)> {
        let board = context.board(puzzle)?;
        let (drawn @ puzzle::Game::Numble(game), written) = context.drawn(&board) else {
            return None;
        };
        let score = drawn.score().or(context.score(puzzle));
        let ending = score.filter(|_| written == game.moves().len()).map(|score| {
            let time_ms = game.aids.time_ms.filter(|_| context.settings.show_time);
            Ending { time_ms, ..Ending::of(game, score) }
        });
        let is_unbound = board.is_open() && game.guesses().is_empty();
        let view = GameView {
            variant: game.variant(),
            board: self.board(game, written, board.is_open() && score.is_none(), context),
            hard: if is_unbound { context.settings.hard_mode } else { game.is_hard() },
            has_hint: context.has_hint(&board),
            ending,
        };
        Some((Stage::Puzzle(context.puzzle_view(puzzle, &board)), view))
    }

    fn render_sprint(
        &self,
        sprint: &Sprint,
        clock: Clock,
        best: Option<u32>,
        context: &Context,
    ) -> (Stage, GameView) {
        let (game, is_open) = (&sprint.current, matches!(self.stage, state::Stage::Sprint));
        let view = GameView {
            variant: game.variant(),
            board: self.board(game, game.guesses().len(), is_open, context),
            hard: false,
            has_hint: None,
            ending: (!is_open).then(|| Ending::of(game, Score::Lost)),
        };
        (Stage::Sprint(SprintView::of(sprint, clock, best)), view)
    }

    /// Only the first `written` guesses show their marks.
    fn board(&self, game: &Game, written: usize, is_open: bool, context: &Context) -> BoardView {
        let (given, mut marked) = (game.given(), game.boards());
        marked.iter_mut().for_each(|rows| rows.truncate(written));
        let waiting = Vec::from_iter(game.guesses().iter().skip(written).map(ToString::to_string));
        let draft = is_open.then(|| self.draft(game, context));
        let position = Position {
            given: &given,
            variant: game.variant(),
            marked: &marked,
            waiting: &waiting,
            draft: draft.as_ref(),
        };
        let hints =
            if game.aids.hints.is_empty() { Vec::new() } else { game.transcript().current_hints() };
        BoardView { hints, ..position.view(self.boards_shown) }
    }
}
