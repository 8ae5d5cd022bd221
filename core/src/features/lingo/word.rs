//! A word that is played by itself: a day's, a friend's, or one for practice.

use super::{Board, Cue, Ending, SingleWord, messages::Context};
use crate::{
    features::{Clock, GameEffect},
    puzzle::{Game, Puzzle, Ruleset, WordGame},
    rules::{
        guessing::Tip,
        lingo::{Length, Word},
    },
    save::{self, Route},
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

/// Five letters in the language of the word on screen, or else in the chosen one.
pub(super) fn ruleset(context: &Context) -> Ruleset {
    let language = shown(context).and_then(|puzzle| puzzle.ruleset.language());
    Ruleset::daily_word(language.filter(|it| it.is_known()).unwrap_or(context.words))
}

pub(super) fn practice(context: &mut Context) -> Option<Puzzle> {
    let ruleset = ruleset(context);
    let lexicon = context.lexicon(ruleset.language()?)?;
    // Today's word is not to be given away.
    let today = context.todays(ruleset).and_then(Puzzle::blank_game);
    let taken = Vec::from_iter(today.iter().flat_map(Game::answers).flat_map(|it| it.parse()));
    let deal = |rng: &mut _| {
        Game::word(lexicon.language(), lexicon.pick(Length::Five, &taken, rng).clone())
    };
    Some(context.practice(ruleset, deal))
}

/// Until its first guess, a word follows the setting of hard mode.
fn with_mode(mut board: save::Board, context: &Context) -> save::Board {
    if let (true, 0, Some(aids)) = (board.is_open(), board.guesses(), board.game.aids_mut()) {
        aids.hard = context.settings.hard_mode;
    }
    board
}

fn in_play(context: &Context) -> Option<(save::Board, WordGame)> {
    let board = with_mode(context.open_board(shown(context)?)?, context);
    let Game::Lingo(game) = board.game.clone() else { return None };
    Some((board, game))
}

/// Gives the clock of the next guess. One that is refused leaves it running.
pub(super) fn guess(guess: Word, clock: Clock, context: &mut Context) -> Option<Clock> {
    let (board, mut game) = in_play(context)?;
    // A friend may have set any letters.
    let lexicon = context.lexicon(game.language).filter(|_| !board.puzzle.is_set_by_another());
    let is_unknown = lexicon.is_some_and(|it| !it.is_real(&guess) && guess != *game.word.answer());
    let unused_clue = game.word.check_hard(&guess).err();
    if let Some(refusal) = is_unknown.then_some(Cue::UnknownWord).or(unused_clue.map(Cue::Hard)) {
        context.cue(refusal);
        return Some(clock);
    }
    game.word.guess(guess).ok()?;
    context.cue_when_written(Cue::after_move(&game.word, false));
    show(shown(context), context);
    context.store_guess(save::Board { game: Game::Lingo(game), ..board }, clock)
}

pub(super) fn give_up(context: &mut Context) {
    if let Some((board, mut game)) = in_play(context)
        && game.word.give_up().is_ok()
    {
        game.word.aids.time_ms = None;
        context.cue_when_written(Cue::after_move(&game.word, false));
        show(shown(context), context);
        context.store(save::Board { game: Game::Lingo(game), ..board });
    }
}

pub(super) fn hint(context: &mut Context) {
    if let Some((board, game)) = in_play(context)
        && let Some(lexicon) = context.lexicon(game.language)
        && let Some(hint) = context.take_hint(board, || lexicon.pool(game.word.answer()))
    {
        context.cue(Cue::Hinted(hint.tip));
    }
}

/// Copies the link of a word that the player has typed for a friend.
pub(super) fn set_for_friend(typed: &str, context: &mut Context) {
    let word = typed.trim().parse::<Word>().ok().filter(|word| word.length().is_listed());
    let game = word.map(|word| Game::word(context.words.or_one_that_spells(word.as_str()), word));
    match game.and_then(|game| context.send_challenge(&game)) {
        Some(code) => context.effect(GameEffect::Copy(context.challenge_link(Route::Lingo, &code))),
        None => context.cue(Cue::NotAWord),
    }
}

pub(super) fn pass_on(context: &mut Context) {
    let finished = shown(context).and_then(|it| context.board(it)).filter(|it| !it.is_open());
    if let Some(code) = finished.and_then(|board| context.send_challenge(&board.game)) {
        context.effect(GameEffect::Share(context.challenge_link(Route::Lingo, &code)));
    }
}

pub(super) fn view(context: &Context) -> Option<SingleWord> {
    let puzzle = shown(context)?;
    let stored = with_mode(context.board(puzzle)?, context);
    let (Game::Lingo(WordGame { language, word }), written) = context.drawn(&stored) else {
        return None;
    };
    let (drawn, score) = (word.rewound(written), context.score(puzzle));

    let is_open = stored.is_open() && score.is_none();
    // The summary has the score of a daily whose guesses are in a history that is unread or lost.
    let remembered =
        score.filter(|_| stored.is_open()).map(|score| Ending::remembered(word, score));
    let mut board = Board {
        is_open,
        takes_guess: is_open,
        ..Board::of(puzzle.board_id(), *language, word, &drawn)
    };
    let tips = Vec::from_iter(word.transcript().current_hints().iter().map(|hint| hint.tip));
    for &tip in &tips {
        if let Tip::Tile { place, symbol } = tip
            && let Some(hint) = board.hints.get_mut(place)
        {
            *hint = Some(symbol);
        }
    }
    let is_first = || {
        Ruleset::dailies()
            .filter(|it| it.language().is_some())
            .all(|it| context.summary.dailies(it).iter().next().is_none())
    };
    Some(SingleWord {
        about: context.puzzle_view(puzzle, &stored),
        ending: Ending::of(&drawn).or(remembered),
        hard: word.aids.hard,
        has_hint: context.has_hint(&stored),
        tips,
        time_ms: word.aids.time_ms.filter(|_| context.settings.show_time),
        shows_rules: !context.saved.rules_seen && is_open && board.rows.is_empty() && is_first(),
        board,
    })
}
