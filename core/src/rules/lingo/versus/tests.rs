use super::{Seat::*, game::Stage, *};
use crate::rules::{
    Refusal, Seed,
    lingo::{Length, Lexicon},
};

use crate::rules::lingo::WordLanguage;

fn made(kind: MatchKind) -> Match {
    let profiles = ["Anna", "Juris"].map(|name| Profile::newcomer(name.into()));
    let mut game = Match::new(kind, profiles, Seed(1), Lexicon::of(WordLanguage::LATVIAN), 0);
    if game.rounds[0].starter == Second {
        game.rounds.iter_mut().for_each(|round| round.starter = round.starter.other());
    }
    game
}

/// A match whose first turn, `First`'s, began at 0.
fn started(kind: MatchKind) -> Match {
    let mut game = made(kind);
    Seat::BOTH.into_iter().for_each(|seat| game.play(seat, 0, Move::Ready, 0).unwrap());
    game
}

fn miss(game: &Match) -> Move {
    Move::Guess("x".repeat(game.round().answer.length().letters()).parse().unwrap())
}

/// Plays rounds that are solved in the given rows. Row 7 is a word that nobody solves.
fn played(kind: MatchKind, solved_in: &[usize]) -> Match {
    let mut game = started(kind);
    for &solving_row in solved_in {
        if game.stage == Stage::Reveal {
            game.tick(game.deadline_ms);
        }
        for row in 1..=solving_row.min(6) {
            let answer = Move::Guess(game.round().answer.clone());
            let guess = if row == solving_row { answer } else { miss(&game) };
            game.play(game.round().next_player(), game.turn(), guess, 0).unwrap();
        }
    }
    game
}

fn result(game: &Match) -> Option<(Verdict, Ending, Option<i32>)> {
    let view = game.view(MatchId(1), First);
    view.summary().map(|summary| (summary.verdict, summary.ending, summary.rating_change))
}

#[test]
fn starters_alternate_and_a_round_costs_whoever_did_not_solve_it_a_heart() {
    let standing = |rows| {
        let game = played(MatchKind::Ranked, rows);
        Seat::BOTH.map(|seat| (game.hearts(seat), game.score(seat)))
    };
    assert_eq!(standing(&[1]), [(3, 500), (2, 0)]);
    assert_eq!(standing(&[1, 3]), [(2, 500), (2, 100)]);
    assert_eq!(standing(&[6, 7]), [(1, 0), (2, 10)]);
}

#[test]
fn hearts_decide_a_match_and_then_the_score() {
    for (rows, verdict, change) in [
        (&[1, 2, 1][..], Verdict::Won, 16),
        (&[1, 5, 6, 7], Verdict::Lost, -16),
        (&[1, 3, 7, 7], Verdict::Won, 16),
        (&[1, 1, 1, 1, 7], Verdict::Drawn, 0),
    ] {
        let game = played(MatchKind::Ranked, rows);
        assert_eq!(result(&game), Some((verdict, Ending::Hearts, Some(change))), "{rows:?}");
        assert_eq!(game.view(MatchId(1), First).summary().unwrap().replay.len(), rows.len());
    }
    assert_eq!(played(MatchKind::Private, &[1, 2, 1]).rated_profile(First), None);
    let winner = played(MatchKind::Ranked, &[1, 2, 1]).rated_profile(First).unwrap();
    assert_eq!((winner.rating, winner.wins), (1016, 1));
}

#[test]
fn a_refused_or_repeated_guess_changes_nothing() {
    let mut game = started(MatchKind::Ranked);
    let guess = miss(&game);
    game.play(First, 0, guess.clone(), 0).unwrap();
    let before = game.clone();
    let length = Length::LISTED.into_iter().find(|&l| l != game.round().answer.length()).unwrap();
    let misfit = Move::Guess("x".repeat(length.letters()).parse().unwrap());
    for (seat, turn, action, expected) in [
        (First, 0, guess.clone(), Ok(())),
        (First, 0, Move::Ready, Ok(())),
        (First, 1, guess.clone(), Err(Refusal::OutOfTurn)),
        (Second, 0, guess.clone(), Err(Refusal::Stale)),
        (Second, u32::MAX, guess, Err(Refusal::Stale)),
        (Second, 1, misfit, Err(Refusal::WrongLength)),
        (Second, 1, Move::Leave, Err(Refusal::AlreadyPlaying)),
    ] {
        assert_eq!(game.play(seat, turn, action, 1_000), expected);
        assert_eq!(game, before);
    }
}

#[test]
fn a_turn_lasts_30_seconds_and_then_wastes_its_row() {
    let mut game = started(MatchKind::Ranked);
    assert_eq!(game.clone().play(First, 0, miss(&game), 29_999), Ok(()));
    assert_eq!(game.play(First, 0, miss(&game), 30_000), Err(Refusal::Stale));
    let view = game.view(MatchId(1), Second);
    assert_eq!(view.round.unwrap().rows, [Row { by: Side::Opponent, clues: vec![] }]);
    assert_eq!(view.phase, Phase::Turn { side: Side::You, deadline_ms: 60_000 });
}

#[test]
fn a_match_that_one_player_does_not_start_is_void() {
    let mut game = made(MatchKind::Ranked);
    game.play(Second, 0, Move::Ready, 14_999).unwrap();
    assert_eq!(game.play(First, 0, Move::Ready, 15_000), Err(Refusal::Stale));
    assert_eq!(result(&game), Some((Verdict::Void, Ending::NotStarted, None)));
    assert_eq!(game.stood_up(), Some(Second));
    assert_eq!(game.play(Second, 0, Move::Rematch, 15_000), Err(Refusal::OpponentAway));
}

#[test]
fn thirty_seconds_away_on_end_lose_unless_both_are_away() {
    let mut game = started(MatchKind::Ranked);
    game.set_present(First, false, 1_000);
    game.set_present(First, true, 30_999);
    game.set_present(First, false, 31_000);
    game.tick(60_999);
    assert_eq!(result(&game), None);

    let mut deserted = game.clone();
    deserted.set_present(Second, false, 60_999);
    [&mut game, &mut deserted].into_iter().for_each(|game| game.tick(61_000));
    assert_eq!(result(&game), Some((Verdict::Lost, Ending::Abandoned, Some(-16))));
    assert_eq!(result(&deserted), Some((Verdict::Void, Ending::Abandoned, None)));
}

#[test]
fn the_clocks_stand_for_five_seconds_between_rounds() {
    let mut game = started(MatchKind::Ranked);
    game.set_present(Second, false, 0);
    game.play(First, 0, Move::Guess(game.round().answer.clone()), 1_000).unwrap();
    let view = game.view(MatchId(1), First);
    assert_eq!(view.phase, Phase::Reveal { deadline_ms: 6_000 });
    assert_eq!(view.opponent.away_until_ms, Some(35_000));
}

#[test]
fn downtime_costs_nobody_anything() {
    let mut game = started(MatchKind::Ranked);
    game.set_present(First, false, 0);
    game.resume([false, true], 900_000);
    assert_eq!((game.turn(), game.due_ms()), (0, Some(930_000)));
}

#[test]
fn a_rematch_needs_both_players() {
    let mut game = started(MatchKind::Ranked);
    game.play(Second, 0, Move::Resign, 0).unwrap();
    assert_eq!(result(&game), Some((Verdict::Won, Ending::Resigned, Some(16))));
    game.play(First, 0, Move::Rematch, 0).unwrap();
    assert!(!game.rematch_agreed());

    let mut deserted = game.clone();
    deserted.set_present(First, false, 0);
    assert_eq!(deserted.play(Second, 0, Move::Rematch, 0), Err(Refusal::OpponentAway));
    game.play(Second, 0, Move::Rematch, 0).unwrap();
    assert!(game.rematch_agreed());
}

#[test]
fn a_saved_match_that_could_not_have_been_played_is_refused() {
    let game = played(MatchKind::Bot, &[3]);
    for begun in 0..10 {
        let mut saved = serde_json::json!(game);
        saved["begun"] = begun.into();
        assert_eq!(serde_json::from_value::<Match>(saved).ok(), (begun == 1).then(|| game.clone()));
    }
}

#[test]
fn an_offer_of_a_rematch_stands_until_its_maker_goes() {
    let mut game = played(MatchKind::Ranked, &[1, 2, 1]);
    let seen = |game: &Match| game.view(MatchId(1), Second).summary().unwrap().rematch;
    game.play(First, 0, Move::Rematch, 0).unwrap();
    game.set_present(First, true, 0);
    assert_eq!(seen(&game), Rematch::OfferedBy(Side::Opponent));
    game.set_present(First, false, 0);
    assert_eq!(seen(&game), Rematch::Impossible);
    game.set_present(First, true, 0);
    assert_eq!(seen(&game), Rematch::Possible);
}

#[test]
fn walking_out_resigns_the_match_and_shows_its_answer() {
    let mut game = started(MatchKind::Ranked);
    game.walk_out(Second, 0);
    game.set_present(Second, false, 0);
    assert_eq!(result(&game), Some((Verdict::Won, Ending::Resigned, Some(16))));
    assert_eq!(Seat::BOTH.map(|seat| game.has_left(seat)), [false, true]);
    assert!(game.view(MatchId(1), First).round.unwrap().answer.is_some());
}

#[test]
fn a_saved_match_is_open_only_while_both_have_a_heart_and_between_rounds_only_after_one() {
    for (mut game, stage) in [
        (played(MatchKind::Bot, &[1, 2, 1]), Stage::Reveal),
        (started(MatchKind::Bot), Stage::Reveal),
    ] {
        game.stage = stage;
        assert!(serde_json::from_value::<Match>(serde_json::json!(game)).is_err());
    }
}
