//! The player's rounds in rooms, as their history keeps them.

use super::{PastResult, PastRound, messages::Context, state::Play};
use crate::{
    online::together::{OwnSeat, Record, RoomView},
    puzzle::{Game, Moves, Origin, Puzzle, Ruleset},
    rules::{Seed, bubble, guessing::GIVE_UP, numble::Sprint},
    save::{self, Board, GameResult},
};

const MOST_LISTED: usize = 200;

/// The latest first.
pub(super) fn list(context: &Context) -> Vec<PastRound> {
    let round = |GameResult { date, play, .. }: &GameResult| {
        let result = match play {
            save::Play::Sprint(sprint) => PastResult::Sprint { solved: sprint.solved() },
            play => {
                let game = &play.board()?.game;
                PastResult::Puzzle {
                    ruleset: game.ruleset(),
                    answers: game.answers(),
                    score: game.score()?,
                }
            }
        };
        Some(PastRound { date: *date, result })
    };
    context.history.room_rounds().filter_map(round).take(MOST_LISTED).collect()
}

/// Once, on however many devices. A round in which the player made no move is no game.
pub(super) fn record(room: &RoomView, you: &OwnSeat, play: Option<&Play>, context: &mut Context) {
    let Some(record) = you.record.as_ref().filter(|_| you.guesses + you.taps.len() > 0) else {
        return;
    };
    let pupil = if you.seat.pupil > 0 { format!(" {}", you.seat.pupil) } else { String::new() };
    let id = room.id.0.mixed_with(&format!("{} {}{pupil}", you.seat.id.0, room.round));
    // The server may yet count a win that was held up.
    let has_taps_on_their_way = you.seat.score.is_none()
        && play
            .and_then(|it| it.grid.as_ref())
            .is_some_and(|grid| matches!(grid.status(), bubble::Status::Won { .. }));
    if context.has_history
        && context.history.get(id).is_none()
        && !has_taps_on_their_way
        && let Some(play) = replay(room, you, record, id)
    {
        context.finish_as(id, play);
    }
}

/// A game that the round's end cut off is lost.
fn replay(room: &RoomView, you: &OwnSeat, record: &Record, id: Seed) -> Option<save::Play> {
    let Record { answers, guesses, grid } = record;
    let game = match (room.ruleset, *grid) {
        _ if room.is_sprint => {
            let answers = answers.iter().map_while(|answer| answer.parse().ok());
            return Sprint::replay(answers, guesses).ok().map(save::Play::Sprint);
        }
        (Ruleset::Bubble(level), Some(seed)) => {
            let (taps, state) = (you.taps.clone(), bubble::State::Ended);
            Game::Bubble(bubble::Game { taps, state, ..bubble::Game::new(level, seed) })
        }
        (ruleset, _) => {
            let cut_off = you.seat.score.is_none().then(|| GIVE_UP.into());
            let moves = Moves {
                guesses: guesses.iter().cloned().chain(cut_off).collect(),
                taps: Vec::new(),
            };
            Game::with_answers(ruleset, answers)?.replay(&moves).ok()?
        }
    };
    Some(save::Play::Puzzle(Board::new(
        Puzzle { ruleset: room.ruleset, origin: Origin::Room(id) },
        game,
    )))
}
