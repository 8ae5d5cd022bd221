//! What every game does with a puzzle: finding its board, midnight, storing a move, and statistics.

use serde::{Deserialize, Serialize};

use super::game::GameContext;
use crate::{
    puzzle::{Game, Origin, Puzzle, Ruleset, Score, Source, Statistics},
    rules::{marks::Clue, numble::PuzzleNumber},
    save::{Board, DailyStatus, Play, Routine, Shown},
};

/// What a screen says about the puzzle on it, beside the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleView {
    /// As it counts: a daily that has outlasted its two days is an archive game.
    pub puzzle: Puzzle,
    /// Those of its category.
    pub statistics: Statistics,
    pub is_yesterdays: bool,
    /// The current streak ends unless yesterday's is won.
    pub hangs_on_yesterday: bool,
    pub offer: Option<Offer>,
    /// After a daily.
    pub next: Option<Next>,
    pub next_daily_unix_ms: i64,
    pub rival: Option<Rival>,
    /// The player made it up, so the board is the rival's.
    pub is_own: bool,
    pub can_give_up: bool,
}

/// Where the result of one of today's dailies leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Next {
    /// Another that the player plays, and has yet to finish.
    Daily(Ruleset),
    /// It was the last of several.
    ShareAll,
}

/// Another day's puzzle that the player may switch to, losing nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub day: PuzzleNumber,
    /// If not, it is yesterday's, left unfinished.
    pub is_todays: bool,
}

/// How the friend who sent a puzzle did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    pub score: Score,
    /// The rows for each answer. Empty while the player's own game is open.
    pub boards: Vec<Vec<Vec<Clue>>>,
}

impl<Saved, Cue, Job> GameContext<'_, Saved, Cue, Job> {
    pub fn todays(&self, ruleset: Ruleset) -> Option<Puzzle> {
        ruleset.has_daily().then_some(Puzzle::daily(ruleset, self.today()?))
    }

    /// As last written, like the marks.
    pub fn daily_status(&self, ruleset: Ruleset) -> Option<DailyStatus> {
        Some(DailyStatus::of(ruleset, self.today()?, self.written_summary, self.written_boards))
    }

    /// The board that has been begun, here or on another device.
    pub fn begun(&self, puzzle: Puzzle) -> Option<&Board> {
        self.boards.get(puzzle).or_else(|| self.history.board(puzzle))
    }

    pub fn board(&self, puzzle: Puzzle) -> Option<Board> {
        self.begun(puzzle).cloned().or_else(|| Some(Board::new(puzzle, puzzle.blank_game()?)))
    }

    /// The summary is asked too: it knows before the history is read, and if that is lost.
    pub fn score(&self, puzzle: Puzzle) -> Option<Score> {
        let as_daily = || self.summary.dailies(puzzle.ruleset).score(puzzle.day()?);
        self.begun(puzzle).and_then(|board| board.game.score()).or_else(as_daily)
    }

    /// The board, if it still takes moves.
    pub fn open_board(&self, puzzle: Puzzle) -> Option<Board> {
        self.board(puzzle).filter(|board| board.is_open() && self.score(puzzle).is_none())
    }

    /// Of the open boards that pass the test, the one that has come furthest.
    pub fn furthest_open(&self, test: impl Fn(&Board) -> bool) -> Option<Puzzle> {
        let open = self.boards.iter().filter(|board| board.is_open() && test(board));
        open.max_by_key(|board| board.guesses()).map(|board| board.puzzle)
    }

    /// Only today's puzzle, and one that was begun on its own day, can be played as a daily.
    pub fn puzzle_of_day(&self, ruleset: Ruleset, day: PuzzleNumber) -> Option<Puzzle> {
        let (today, daily) = (self.todays(ruleset)?.day()?, Puzzle::daily(ruleset, day));
        Some(match self.boards.get(daily) {
            _ if day > today => return None,
            Some(board) => board.puzzle.on(today),
            None if day == today => daily,
            None => daily.archived(),
        })
    }

    pub fn shown(&self, puzzle: Puzzle) -> Shown {
        Shown { puzzle, day: self.today() }
    }

    /// A daily on screen that is untouched gives way to today's at once. Any other stays.
    pub fn kept_current(&self, puzzle: Puzzle) -> Option<Puzzle> {
        let is_untouched = self.begun(puzzle).is_none() && self.score(puzzle).is_none();
        match puzzle.origin {
            Origin::Daily(_) if is_untouched => self.todays(puzzle.ruleset),
            _ => Some(puzzle),
        }
    }

    /// What a game opens at: the board as it was left, or today's if that was days ago.
    pub fn reopened(&self, Shown { puzzle, day }: Shown) -> Option<Puzzle> {
        let is_recent = |day: PuzzleNumber| self.today().is_none_or(|today| day.is_daily_on(today));
        let stays = match puzzle.origin {
            Origin::Daily(day) => {
                is_recent(day) && self.boards.get(puzzle).is_some_and(Board::is_open)
            }
            _ => day.is_none_or(is_recent) && self.board(puzzle).is_some(),
        };
        if stays { Some(puzzle) } else { self.todays(puzzle.ruleset) }
    }

    /// Something was typed on it, or its grid was shown. A daily then outlasts its day.
    /// Each game says how its `blank` is dealt, so that its page need not load the others' ways.
    pub fn begin(&mut self, puzzle: Puzzle, blank: fn(Puzzle) -> Option<Game>) {
        if puzzle.source() == Source::Daily
            && self.begun(puzzle).is_none()
            && self.score(puzzle).is_none()
            && let Some(board) = blank(puzzle).map(|game| Board::new(puzzle, game))
        {
            let is_empty_and_late = |old: &Board| {
                old.travels()
                    && old.guesses() == 0
                    && puzzle.day().is_some_and(|day| old.puzzle.on(day) != old.puzzle)
            };
            self.boards.retain(|old| !is_empty_and_late(old));
            self.boards.put(board);
        }
    }

    /// Keeps a board after a move, and records its result if that move ended it.
    pub fn store(&mut self, mut board: Board) {
        if !board.is_open() {
            board.puzzle = self.today().map_or(board.puzzle, |today| board.puzzle.on(today));
            self.finish(Play::Puzzle(board.clone()));
        }
        self.boards.put(board);
    }

    /// The game to draw for a board, and how many of its moves may show their marks.
    pub fn drawn<'b>(&self, board: &'b Board) -> (&'b Game, usize) {
        let game = board.rival.as_ref().filter(|_| board.is_own).unwrap_or(&board.game);
        let written = match self.written_boards.get(board.puzzle) {
            Some(written) if written.is_open() => written.guesses(),
            // A challenge is stored as it is opened, with moves that may be long in the history.
            None if self.boards.get(board.puzzle).is_some()
                && board.puzzle.source() != Source::Challenge =>
            {
                0
            }
            _ => usize::MAX,
        };
        (game, written.min(game.moves().guesses.len()))
    }

    /// The puzzle that the View offers beside this one.
    pub fn offered(&self, shown: Puzzle) -> Option<Puzzle> {
        Some(Puzzle::daily(shown.ruleset, self.offer(shown)?.day))
    }

    fn offer(&self, shown: Puzzle) -> Option<Offer> {
        let Origin::Daily(day) = shown.origin else { return None };
        let DailyStatus { today, is_yesterday_open, .. } = self.daily_status(shown.ruleset)?;
        let is_todays = day != today;
        let day = if is_todays { today } else { today.previous().filter(|_| is_yesterday_open)? };
        Some(Offer { day, is_todays })
    }

    pub fn next_after(&self, finished: Puzzle) -> Option<Next> {
        let today = self.today().filter(|&today| finished.origin == Origin::Daily(today))?;
        let is_unplayed = |&ruleset: &Ruleset| self.summary.dailies(ruleset).score(today).is_none();
        (!is_unplayed(&finished.ruleset)).then_some(())?;
        let dailies =
            Routine { today, summary: self.summary, boards: self.boards }.dailies(self.words);
        let unplayed = || dailies.iter().copied().filter(is_unplayed);
        let next = unplayed().find(|&it| it > finished.ruleset).or(unplayed().next());
        next.map(Next::Daily).or((dailies.len() > 1).then_some(Next::ShareAll))
    }

    pub fn puzzle_view(&self, shown: Puzzle, board: &Board) -> PuzzleView {
        let (today, ruleset) = (self.today(), shown.ruleset);
        let is_open = board.is_open() && self.score(shown).is_none();
        let puzzle = match today {
            Some(today) if is_open => board.puzzle.on(today),
            // One that was won on its day is looked at in the archive.
            _ => shown.max(board.puzzle),
        };
        let status = self.daily_status(ruleset).filter(|_| puzzle.source() == Source::Daily);
        let is_yesterdays = status.iter().any(|status| status.today.previous() == puzzle.day());
        let rival = |game: &Game| {
            let boards = if is_open { Vec::new() } else { game.boards() };
            Some(Rival { score: game.score()?, boards })
        };
        PuzzleView {
            puzzle,
            is_yesterdays,
            hangs_on_yesterday: status.iter().any(|status| status.hangs_on_yesterday),
            statistics: status
                .map_or_else(|| self.history.statistics(puzzle.category()), |it| it.statistics),
            offer: self.offer(shown),
            next: self.next_after(puzzle),
            next_daily_unix_ms: self.now.midnight_unix_ms,
            rival: board.rival.as_ref().and_then(rival),
            is_own: board.is_own,
            can_give_up: is_open && (board.guesses() > 0 || is_yesterdays),
        }
    }
}
