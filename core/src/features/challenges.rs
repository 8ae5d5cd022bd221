//! Sending a puzzle to a friend, opening theirs, and sending the game back.

use super::{
    game::{GameContext, GameEffect},
    link::Link,
};
use crate::{
    puzzle::{Game, Puzzle, Source},
    save::{Board, Play, Route},
};

impl<Saved, Cue, Job> GameContext<'_, Saved, Cue, Job> {
    /// Gives the code of a game that is finished or has no moves, and remembers that it was sent.
    pub fn send_challenge(&mut self, game: &Game) -> Option<String> {
        let (code, puzzle) = (game.code()?, Puzzle::challenge(game));
        if self.history.board(puzzle).is_none() && self.history.sent(puzzle).is_none() {
            self.finish(Play::Sent(game.clone()));
        }
        Some(code)
    }

    /// It needs no server, so without a site it is a link to the app.
    pub fn challenge_link(&self, route: Route, code: &str) -> String {
        Link::write(route, Some(code), self.input.site.as_ref())
    }

    /// The player's side of what a friend has sent: the game that they have played or passed on, or
    /// else a new one, wherever else they may have met its answer.
    pub fn challenge_board(&self, sent: Game) -> Board {
        let puzzle = Puzzle::challenge(&sent);
        let played =
            self.history.board(puzzle).map(|board| &board.game).or(self.history.sent(puzzle));
        let is_own = played.is_some_and(|game| game.score().is_none());
        let begun = self.boards.get(puzzle).map(|board| &board.game);
        let game = played.or(begun).cloned().unwrap_or(sent.blank());
        Board { is_own, ..Board::challenge(sent, game) }
    }

    /// Stores that board. The game's other challenges that have no guess are dropped: their links
    /// open them again.
    pub fn open_challenge(&mut self, sent: Game) -> Puzzle {
        let board = self.challenge_board(sent);
        let (puzzle, route) = (board.puzzle, Route::of(board.puzzle.ruleset));
        self.boards.retain(|other| {
            other.guesses() > 0
                || other.puzzle.source() != Source::Challenge
                || Route::of(other.puzzle.ruleset) != route
        });
        self.boards.put(board);
        puzzle
    }

    /// Shares the text of a finished board. A challenge goes back with its game, however it ended.
    pub fn share_board(&mut self, text: String, Board { puzzle, game, .. }: &Board) {
        let route = Route::of(puzzle.ruleset);
        match (puzzle.source() == Source::Challenge).then(|| game.code()).flatten() {
            Some(code) => {
                let link = self.challenge_link(route, &code);
                self.effect(GameEffect::Share(format!("{text}\n\n{link}")));
            }
            None => self.share(text, route, Link::daily_code(puzzle.ruleset)),
        }
    }
}
