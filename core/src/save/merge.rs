//! Merges two devices' games, for import and sync alike.
//!
//! Merging is commutative, associative and idempotent, so devices agree whatever the order in
//! which they exchange games, and however often.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Board, Boards, GameResult, History};

/// What travels between devices: finished games, and open boards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(crate) boards: Boards,
    pub(crate) results: Vec<GameResult>,
}

/// A device's games at one moment. Taking one copies no results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Snapshot {
    pub history: Arc<History>,
    pub boards: Boards,
}

/// A device's games with another's merged in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Merged {
    pub history: History,
    /// How many results the device had.
    pub known: usize,
    /// The results that the device's log lacks.
    pub new_results: Vec<GameResult>,
    /// The boards that the device lacks, or has with fewer guesses.
    pub new_boards: Boards,
}

impl Progress {
    /// Every result of both. Of two finishes of a puzzle the earlier counts, of two open boards
    /// the longer stays, and a finish closes the puzzle's open board.
    fn unite(mut self, other: Self) -> (History, Boards) {
        self.results.extend(other.results);
        let history = History::of(self.results);
        self.boards.extend(other.boards.iter().cloned());
        self.boards.retain(|board| history.board(board.puzzle).is_none());
        (history, self.boards)
    }
}

impl Snapshot {
    pub fn progress(&self) -> Progress {
        let mut boards = self.boards.clone();
        boards.retain(Board::travels);
        Progress { boards, results: self.history.results().to_vec() }
    }

    /// Whether adding `other`'s result to the end gives what [`merge`](Self::merge) would.
    pub fn is_followed_by(&self, other: &Progress) -> bool {
        let history = &self.history;
        let [result] = &other.results[..] else { return other.results.is_empty() };
        if let Some(own) = history.get(result.id) {
            return own == result;
        }
        let clashes = result.play.board().is_some_and(|it| history.board(it.puzzle).is_some());
        !clashes && history.results().last().is_none_or(|last| last.unix_ms < result.unix_ms)
    }

    /// Takes time in proportion to the history, so it belongs off the input path.
    pub fn merge(&self, other: Progress) -> Merged {
        let (history, mut new_boards) = self.progress().unite(other);
        new_boards.retain(|board| self.boards.get(board.puzzle) != Some(board));
        let is_new = |result: &&GameResult| self.history.get(result.id) != Some(result);
        let new_results = history.results().iter().filter(is_new).cloned().collect();
        Merged { history, known: self.history.results().len(), new_results, new_boards }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;
    use crate::{
        puzzle::{Game, Origin, Puzzle, Ruleset, Score},
        rules::{
            Seed,
            numble::{self, PuzzleNumber},
        },
        save::Play,
    };

    const MISSES: [&str; 4] = ["10+10=20", "10+11=21", "10+12=22", "10+13=23"];

    impl Progress {
        fn merge(self, other: Self) -> Self {
            let (history, boards) = self.unite(other);
            Self { boards, results: history.results().into() }
        }
    }

    const CLASSIC: Ruleset = Ruleset::DAILY_EQUATION;

    fn daily(number: u32) -> Puzzle {
        Puzzle::daily(CLASSIC, PuzzleNumber::new(number).unwrap())
    }

    fn board(puzzle: Puzzle, guesses: &[&str]) -> Board {
        Board::new(puzzle, Game::Numble(numble::Game::played("12+34=46", guesses, false).unwrap()))
    }

    fn win(id: u64, unix_ms: i64, puzzle: Puzzle, misses: usize) -> GameResult {
        let play = Play::Puzzle(board(puzzle, &[&MISSES[..misses], &["12+34=46"]].concat()));
        GameResult { id: Seed(id), unix_ms, date: Default::default(), play }
    }

    fn of(results: &[GameResult], boards: &[Board]) -> Progress {
        Progress { boards: boards.iter().cloned().collect(), results: results.to_vec() }
    }

    /// So few ids, times and puzzles that they clash in every way.
    fn progress() -> impl Strategy<Value = Progress> {
        let kind = (1..5_u32, any::<bool>()).prop_map(|(number, on_time)| match on_time {
            true => daily(number),
            false => daily(number).archived(),
        });
        // An id names one puzzle, as it does on every device.
        let result = (0..8_u64, 0..3_i64, 0..3_usize)
            .prop_map(|(id, unix_ms, misses)| win(id, unix_ms, daily(id as u32 % 3 + 1), misses));
        let board = (kind, 0..2_usize, 2..5_usize)
            .prop_map(|(kind, from, to)| board(kind, &MISSES[from..to]));
        (vec(result, 0..3), vec(board, 0..4)).prop_map(|(results, boards)| of(&results, &boards))
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(400))]

        #[test]
        fn merging_is_commutative(a in progress(), b in progress()) {
            prop_assert_eq!(a.clone().merge(b.clone()), b.merge(a));
        }

        #[test]
        fn merging_is_associative(a in progress(), b in progress(), c in progress()) {
            prop_assert_eq!(a.clone().merge(b.clone()).merge(c.clone()), a.merge(b.merge(c)));
        }

        #[test]
        fn merging_is_idempotent_and_loses_no_game(a in progress(), b in progress()) {
            let both = a.clone().merge(b.clone());
            prop_assert_eq!(&both.clone().merge(b.clone()), &both);
            prop_assert_eq!(&both.clone().merge(both.clone()), &both);
            for result in a.results.iter().chain(&b.results) {
                prop_assert_eq!(both.results.iter().filter(|kept| kept.id == result.id).count(), 1);
            }
        }
    }

    #[test]
    fn the_earlier_finish_counts() {
        let (early, late) = (win(9, 100, daily(1), 3), win(1, 200, daily(1), 0));
        let (history, _) = of(&[late], &[]).unite(of(&[early], &[]));
        let dailies = history.summary().dailies(CLASSIC);
        assert_eq!(Vec::from_iter(dailies.iter().map(|day| day.1)), [Score::Guesses(4)]);
    }

    #[test]
    fn the_longer_board_wins_and_a_finish_closes_it() {
        let long = || of(&[], &[board(daily(1), &MISSES[..2])]);
        assert_eq!(long().merge(of(&[], &[board(daily(1), &MISSES[3..])])), long());
        let won = of(&[win(1, 0, daily(1), 0)], &[]);
        assert_eq!(long().merge(won.clone()), won);
    }

    #[test]
    fn only_an_ended_result_and_an_open_board_of_their_own_puzzle_are_possible() {
        let practice = Puzzle { ruleset: CLASSIC, origin: Origin::Dealt(Seed(1)) };
        let ended = |board| GameResult { play: Play::Puzzle(board), ..win(1, 0, practice, 0) };
        // The answer of these boards is not that of the first daily.
        for (kind, guesses, as_result, as_board) in [
            (practice, ["12+34=46"], true, false),
            (practice, ["10+10=20"], false, true),
            (daily(1), ["12+34=46"], false, false),
            (daily(1), ["10+10=20"], false, false),
        ] {
            let board = board(kind, &guesses);
            let is_possible = |mut progress: Progress| progress.keep_possible(0).impossible == 0;
            assert_eq!(is_possible(of(&[ended(board.clone())], &[])), as_result);
            assert_eq!(is_possible(of(&[], &[board])), as_board);
        }
    }

    #[test]
    fn a_result_follows_a_history_if_it_is_known_or_later_and_of_another_puzzle() {
        let known = win(1, 100, daily(1), 0);
        let history = Arc::new(History::of(vec![known.clone()]));
        let snapshot = Snapshot { history, boards: Boards::default() };
        for (results, follows) in [
            (vec![], true),
            (vec![known], true),
            (vec![win(1, 100, daily(1), 2)], false),
            (vec![win(2, 101, daily(2), 0)], true),
            (vec![win(2, 100, daily(2), 0)], false),
            (vec![win(2, 101, daily(1), 0)], false),
            (vec![win(2, 101, daily(2), 0), win(3, 102, daily(3), 0)], false),
        ] {
            assert_eq!(snapshot.is_followed_by(&of(&results, &[])), follows, "{results:?}");
        }
    }

    #[test]
    fn only_boards_that_are_begun_and_open_travel() {
        let open = board(daily(1), &MISSES[..1]);
        let (typed_on, won) = (board(daily(2), &[]), board(daily(3), &["12+34=46"]));
        let boards = [open.clone(), typed_on.clone(), won, board(daily(4).archived(), &[])];
        let snapshot = Snapshot { history: Arc::default(), boards: boards.into_iter().collect() };
        assert_eq!(snapshot.progress(), of(&[], &[open, typed_on]));
    }

    #[test]
    fn a_puzzle_that_two_devices_finished_is_one_game_in_the_statistics() {
        let kind = daily(1).archived();
        let history = History::of(vec![win(1, 100, kind, 3), win(2, 200, kind, 0)]);
        assert_eq!(history.statistics(kind.category()).wins_by_guesses, [0, 0, 0, 1, 0, 0]);
    }
}
