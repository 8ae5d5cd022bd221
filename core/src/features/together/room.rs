//! The room on screen, and the player's own board in it.

use super::{Cue, RoomEvent, RoomPage, Together, joining::coded, messages::Context, state::Play};
use crate::{
    online::together::{Blank, OwnSeat, Request, RoomAction, RoomPhase, RoomView},
    rules::{
        bubble::{Round, Tap, Tapped},
        lingo::{Spelling, hints},
        marks::Clue,
        numble::{self, Variant},
    },
    save::Route,
};

impl Together {
    pub(super) fn update_room(&mut self, event: RoomEvent, context: &mut Context) {
        let Some(room) = &context.input.session.together.room else { return };
        let action = match event {
            RoomEvent::Guess(text) => self.guess(&text, room, context),
            RoomEvent::Tap { cell } => self.tap(cell, room, context),
            RoomEvent::Next => Some(RoomAction::Next { after: room.round }),
            RoomEvent::EndRound => Some(RoomAction::EndRound(room.round)),
            RoomEvent::Remove(member) => Some(RoomAction::Remove(member)),
            RoomEvent::Leave => {
                (self.room, self.left) = (None, Some(room.id));
                Some(RoomAction::Leave)
            }
        };
        if let Some(action) = action {
            context.request_together(Request::Room { id: room.id, action });
        }
    }

    fn guess(&mut self, text: &str, room: &RoomView, context: &mut Context) -> Option<RoomAction> {
        let ((you, blank), play) =
            open_board(room).zip(self.play.as_mut().filter(|it| it.guess.is_none()))?;
        let checked = match blank {
            Blank::Numble(_) | Blank::Variant(..) => {
                check_equation(text, blank.equation()?, &you.rows).map_err(Cue::BadEquation)
            }
            Blank::Lingo { length, .. } => {
                let letters = Some(Spelling::of(text).letters);
                letters.filter(|it| it.chars().count() == length.letters()).ok_or(Cue::ShortWord)
            }
            Blank::Bubble(..) => return None,
        };
        let (row, text) =
            play.guess.insert((you.rows.len(), checked.map_err(|cue| context.cue(cue)).ok()?));
        Some(RoomAction::Guess { round: room.round, row: *row, text: text.clone() })
    }

    fn tap(&mut self, cell: usize, room: &RoomView, context: &mut Context) -> Option<RoomAction> {
        let Play { grid: Some(grid), deadline_ms, .. } = self.play.as_mut()? else { return None };
        let (level, left_ms) = (grid.level(), deadline_ms.saturating_sub(context.now.steady_ms));
        // Only the server ends a round for time, since it gives back what an outage took.
        let at_ms = u64::from(level.limit_ms()).saturating_sub(left_ms.max(1)) as u32;
        let at_ms = at_ms.max(grid.taps().last().map_or(0, |tap| tap.at_ms));
        context.cue(match grid.tap(Tap { cell, at_ms }) {
            Tapped::Popped(number) => Cue::Popped { number, of: level.numbers() },
            Tapped::Reshuffled => Cue::Reshuffled,
            Tapped::Exploded => Cue::Exploded { cell },
            Tapped::Ignored => return None,
        });
        Some(RoomAction::Taps { round: room.round, taps: grid.taps().into() })
    }

    /// Follows the server's view of the room.
    pub(super) fn check_room(&mut self, context: &mut Context) {
        let session = context.input.session;
        let Some(room) = &session.together.room else {
            let is_gone =
                session.together.memberships.as_ref().is_some_and(|own| own.room.is_none());
            context.output.cues.extend(self.room.take().filter(|_| is_gone).map(|_| Cue::RoomGone));
            return self.play = None;
        };
        // A player who has asked to leave is not told that the room is gone.
        if self.left != Some(room.id) {
            self.room = Some(room.id);
        }
        let (RoomPhase::Playing { deadline_ms, blank, .. }, Some(you)) = (&room.phase, &room.you)
        else {
            return self.play = None;
        };
        self.play.take_if(|play| (play.room, play.round) != (room.id, room.round));
        let play = self.play.get_or_insert_with(|| {
            let grid = if let &Blank::Bubble(level, seed) = blank {
                Some(Round::new(level, seed))
            } else {
                None
            };
            Play { room: room.id, round: room.round, deadline_ms: *deadline_ms, grid, guess: None }
        });
        play.guess.take_if(|(row, _)| *row < you.rows.len());
        // After a reload, or on the player's other device.
        if let Some(grid) = &mut play.grid {
            you.taps.iter().skip(grid.taps().len()).for_each(|&tap| _ = grid.tap(tap));
        }
    }

    pub(super) fn room_page(&self, context: &Context) -> Option<RoomPage> {
        let room = context.input.session.together.room.clone()?;
        let grid = self.play.as_ref().and_then(|play| play.grid.as_ref());
        let hints = match open_board(&room) {
            Some((you, Blank::Lingo { length, first })) => hints(first, length, &you.rows),
            _ => Vec::new(),
        };
        Some(RoomPage {
            link: coded(Route::Together, &room.code.to_string(), context),
            waiting: self.play.as_ref().and_then(|play| Some(play.guess.clone()?.1)),
            cells: grid.map(|grid| grid.cells().into()).unwrap_or_default(),
            next_number: grid.map_or(1, |grid| grid.next_number().min(grid.level().numbers())),
            hints,
            room,
        })
    }
}

/// The player's seat, while it can move.
fn open_board(room: &RoomView) -> Option<(&OwnSeat, Blank)> {
    let RoomPhase::Playing { blank, .. } = room.phase else { return None };
    room.you
        .as_ref()
        .filter(|you| you.seat.is_in_round && you.seat.score.is_none())
        .zip(Some(blank))
}

fn check_equation(
    text: &str,
    (variant, given): (Variant, Vec<Option<char>>),
    rows: &[Vec<Clue>],
) -> Result<String, numble::Refusal> {
    if text.len() != given.len() {
        return Err(numble::Refusal::Format);
    }
    variant.parse(text)?;
    let is_repeated = rows.iter().any(|row| row.iter().map(|clue| clue.symbol).eq(text.chars()));
    if is_repeated { Err(numble::Refusal::Repeated) } else { Ok(text.into()) }
}
