//! A word that is played by itself: a day's, or a friend's.

use super::{Board, Cue, Ending, SingleWord, messages::Context};
use crate::{
    features::GameEffect,
    puzzle::{Game, Puzzle, WordGame},
    rules::{
        Refusal,
        lingo::{self, Word},
    },
    save::Route,
};

pub(super) fn shown(context: &Context) -> Option<Puzzle> {
    Some(context.saved.shown?.puzzle)
}

pub(super) fn show(puzzle: Option<Puzzle>, context: &mut Context) {
    context.saved.shown = puzzle.map(|puzzle| context.shown(puzzle));
}

/// Lingo opens on a word only if that is still to be played.
pub(super) fn reopen(context: &mut Context) {
    let open = context.saved.shown.filter(|shown| context.open_board(shown.puzzle).is_some());
    show(open.and_then(|shown| context.reopened(shown)), context);
}

pub(super) fn keep_current(context: &mut Context) {
    let current = shown(context).and_then(|puzzle| context.kept_current(puzzle));
    if current != shown(context) {
        show(current, context);
    }
}

pub(super) fn play(
    action: impl FnOnce(&mut lingo::Game) -> Result<(), Refusal>,
    context: &mut Context,
) {
    let Some(mut board) = shown(context).and_then(|puzzle| context.open_board(puzzle)) else {
        return;
    };
    if let Game::Lingo(WordGame { word, .. }) = &mut board.game
        && action(word).is_ok()
    {
        context.cue_when_written(Cue::after_move(word, false));
        show(shown(context), context);
        context.store(board);
    }
}

/// Copies the link of a word that the player has typed for a friend.
pub(super) fn set_for_friend(typed: &str, context: &mut Context) {
    let word = typed.trim().parse::<Word>().ok();
    let game = word.map(|word| Game::word(context.words.or_one_that_spells(word.as_str()), word));
    match game.and_then(|game| context.send_challenge(&game)) {
        Some(code) => context.effect(GameEffect::Copy(context.challenge_link(Route::Lingo, &code))),
        None => context.cue(Cue::NotAWord),
    }
}

pub(super) fn share(view: &SingleWord, context: &mut Context) {
    let board = shown(context).and_then(|puzzle| context.board(puzzle));
    let Some((score, board)) = board.and_then(|board| Some((board.game.score()?, board))) else {
        return;
    };
    let ruleset = board.puzzle.ruleset;
    let day = board.puzzle.day().map(|day| format!(" {}", day.get())).unwrap_or_default();
    let squares = view.board.squares(context.settings.colour_blind);
    let text = format!("{}{day} {}\n\n{squares}", ruleset.name(), score.shared(ruleset.rows()));
    context.share_board(text, &board);
}

pub(super) fn view(context: &Context) -> Option<SingleWord> {
    let puzzle = shown(context)?;
    let stored = context.board(puzzle)?;
    let (Game::Lingo(WordGame { language, word }), written) = context.drawn(&stored) else {
        return None;
    };
    let (drawn, score) = (word.rewound(written), context.score(puzzle));

    let is_open = stored.is_open() && score.is_none();
    // The summary has the score of a daily whose guesses are in a history that is unread or lost.
    let remembered =
        score.filter(|_| stored.is_open()).map(|score| Ending::remembered(word, score));
    Some(SingleWord {
        about: context.puzzle_view(puzzle, &stored),
        board: Board {
            is_open,
            takes_guess: is_open,
            ..Board::of(puzzle.board_id(), *language, word, &drawn)
        },
        ending: Ending::of(&drawn).or(remembered),
    })
}
