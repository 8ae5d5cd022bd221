//! The room on screen, and the player's own board in it.

use super::{
    Cue, Farewell, ListedRace, ListedRoom, RoomEvent, RoomPage, Together,
    joining::{inviting, label, own_nickname},
    messages::Context,
    past,
    requests::require_online,
    state::{Play, Shown},
};
use crate::{
    online::together::{Memberships, OwnSeat, PartyId, Request, RoomAction, RoomPhase, RoomView},
    puzzle::{Given, Ruleset},
    rules::{
        bubble::{Round, Tap, Tapped},
        guessing::GIVE_UP,
        lingo::{Spelling, hints},
        marks::Clue,
        numble::{self, BoardView, Draft, Key, Position, Variant},
    },
};

/// The room that the screen is on, if the player is in it.
pub(super) fn shown_id(own: &Memberships, context: &Context) -> Option<PartyId> {
    context.saved.paced_room.map(PartyId).or(own.room).filter(|&id| own.has_room(id))
}

fn shown<'a>(context: &Context<'a>) -> Option<&'a RoomView> {
    let followed = &context.input.session.together;
    let id = match &followed.memberships {
        Some(own) => shown_id(own, context)?,
        // As it was last seen.
        None => PartyId(context.saved.paced_room?),
    };
    followed.rooms().find(|room| room.id == id)
}

pub(super) fn listed(context: &Context) -> Vec<ListedRoom> {
    let listed = |room: &RoomView| {
        let done = || room.seats.iter().filter(|seat| seat.finished == room.rounds).count() as u32;
        let own = room.you.as_ref().map(|you| (you.seat.finished, room.rounds));
        let (done, of) = own.unwrap_or_else(|| (done(), room.players));
        let &RoomView { id, ruleset, is_host, .. } = room;
        let (title, pace, last_day) = (room.title.clone(), room.settings.pace, room.last_day());
        let rival = room.rival().map(|it| (it.nickname.clone(), it.finished == room.rounds));
        let race = room.is_race().then(|| ListedRace { contest: room.contest(), rival });
        ListedRoom { id, race, title, ruleset, pace, last_day, is_host, done, of }
    };
    context.input.session.together.paced_rooms.iter().map(listed).collect()
}

impl Together {
    /// With no id, the live one.
    pub(super) fn show_room(&mut self, paced: Option<PartyId>, context: &mut Context) {
        (self.shown, self.room, self.farewell) = (Shown::Room, None, None);
        context.saved.paced_room = paced.map(|id| id.0);
    }

    pub(super) fn update_room(&mut self, event: RoomEvent, context: &mut Context) {
        let Some(room) = shown(context) else { return };
        let action = match event {
            RoomEvent::Key(key) => self.press(key, room, context),
            RoomEvent::Word(text) => self.guess_word(&text, room, context),
            RoomEvent::Skip => self.skip(room),
            RoomEvent::Tap { cell } => self.tap(cell, room, context),
            RoomEvent::Typing(letters) => return context.drafts.put_text(&board_id(room), letters),
            _ if !require_online(context) => None,
            RoomEvent::Next => Some(RoomAction::Next { after: room.round }),
            RoomEvent::Rematch => {
                return self.open_race(room.contest(), None, Some(room.id), context);
            }
            RoomEvent::EndRound => Some(RoomAction::EndRound(room.round)),
            RoomEvent::SkipRound => Some(RoomAction::SkipRound(room.round)),
            RoomEvent::Pause(is_paused) => Some(RoomAction::Pause { round: room.round, is_paused }),
            RoomEvent::AddTime { seconds } => Some(RoomAction::AddTime {
                round: room.round,
                total_s: room.added_s.saturating_add(seconds),
            }),
            RoomEvent::Lock(is_locked) => Some(RoomAction::Lock(is_locked)),
            RoomEvent::Configure(settings) => Some(RoomAction::Configure(settings)),
            RoomEvent::Rename { id, pupil, nickname } => {
                label(&nickname, context).map(|nickname| RoomAction::Rename { id, pupil, nickname })
            }
            RoomEvent::HandOver(typed) => own_nickname(&typed, context).map(RoomAction::HandOver),
            RoomEvent::Readmit { id, pupil } => Some(RoomAction::Readmit { id, pupil }),
            RoomEvent::Remove { id, pupil } => Some(RoomAction::Remove { id, pupil }),
            RoomEvent::Leave => {
                (self.room, self.left) = (None, Some(room.id));
                Some(RoomAction::Leave)
            }
        };
        if let Some(action) = action {
            context.request_together(Request::Room { id: room.id, action });
        }
    }

    fn press(&mut self, key: Key, room: &RoomView, context: &mut Context) -> Option<RoomAction> {
        let (you, play) = (open_seat(room)?, self.play.as_mut().filter(|it| it.guess.is_none())?);
        let (Ruleset::Numble(variant), Given::Tiles(given)) = (room.ruleset, &play.given) else {
            return None;
        };
        let draft = play.draft.get_or_insert_with(|| saved_draft(given, room, context));
        if key != Key::Enter {
            context.output.cues.extend(draft.press(key).map(Cue::Edited));
            context.drafts.put_text(&board_id(room), draft.typed());
            return None;
        }
        match check_equation(draft, variant, &you.boards) {
            Ok(text) => Some(play.send(text)),
            Err(why) => {
                context.cue(Cue::BadEquation(why));
                let text =
                    draft.text().filter(|_| why.is_falsehood() && room.settings.has_report())?;
                Some(RoomAction::FalseEquation { round: room.round, text })
            }
        }
    }

    fn skip(&mut self, room: &RoomView) -> Option<RoomAction> {
        let play = self.play.as_mut().filter(|it| it.guess.is_none() && room.is_sprint)?;
        open_seat(room).map(|_| play.send(GIVE_UP.into()))
    }

    fn guess_word(
        &mut self,
        text: &str,
        room: &RoomView,
        context: &mut Context,
    ) -> Option<RoomAction> {
        let (_, play) = open_seat(room).zip(self.play.as_mut().filter(|it| it.guess.is_none()))?;
        let (Ruleset::Lingo(_, length), letters) = (room.ruleset, Spelling::of(text).letters)
        else {
            return None;
        };
        if letters.chars().count() != length.letters() {
            context.cue(Cue::ShortWord);
            return None;
        }
        Some(play.send(letters))
    }

    fn tap(&mut self, cell: usize, room: &RoomView, context: &mut Context) -> Option<RoomAction> {
        let Play { grid: Some(grid), deadline_ms, has_ended: false, is_paused: false, .. } =
            self.play.as_mut()?
        else {
            return None;
        };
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
        let Some(room) = shown(context) else {
            self.check_if_gone(context);
            return self.play = None;
        };
        self.farewell = None;
        // A player who has asked to leave is not told that the room is gone.
        if self.left != Some(room.id) {
            self.room = Some((room.id, room.code.clone()));
        }
        context.drafts.retain(|board| !board.starts_with("room ") || board == board_id(room));
        self.play.take_if(|play| (play.room, play.round) != (room.id, room.round));
        let Some(you) = &room.you else { return self.play = None };
        self.play.take_if(|play| play.pupil != you.seat.pupil);
        if let (None, RoomPhase::Playing { deadline_ms, given, .. }) = (&self.play, &room.phase) {
            let grid = match (room.ruleset, given) {
                (Ruleset::Bubble(level), &Given::Grid(seed)) => Some(Round::new(level, seed)),
                _ => None,
            };
            self.play = Some(Play {
                room: room.id,
                pupil: you.seat.pupil,
                round: room.round,
                deadline_ms: *deadline_ms,
                given: given.clone(),
                grid,
                draft: None,
                guess: None,
                marked: you.guesses,
                is_paused: false,
                has_ended: false,
            });
        }
        past::record(room, you, self.play.as_ref(), context);
        // The board outlasts its round, so that the last move can be seen.
        let Some(play) = &mut self.play else { return };
        play.has_ended = !matches!(room.phase, RoomPhase::Playing { .. });
        if let RoomPhase::Playing { given, deadline_ms, .. } = &room.phase {
            play.given.clone_from(given);
            if std::mem::replace(&mut play.is_paused, room.paused_ms.is_some()) {
                play.deadline_ms = *deadline_ms;
            }
        }
        if play.marked < you.guesses {
            (play.marked, play.draft, play.guess) = (you.guesses, None, None);
            context.output.cues.extend(Cue::after_guess(you));
        }
        // After a reload, or on the player's other device.
        if let Some(grid) = &mut play.grid {
            you.taps.iter().skip(grid.taps().len()).for_each(|&tap| _ = grid.tap(tap));
        }
    }

    /// A live room that gives way to another game is not gone.
    fn check_if_gone(&mut self, context: &mut Context) {
        let followed = &context.input.session.together;
        let is_known = self.awaited.is_none() && followed.has_all_rooms();
        let own = followed.memberships.as_ref();
        let Some(own) = own.filter(|own| is_known && shown_id(own, context).is_none()) else {
            return;
        };
        let is_removed = |id| own.removed_from.contains(&id);
        if let Some((id, code)) = self.room.take() {
            context.saved.rooms.remove(&id.0);
            let homework = followed.rooms().find(|room| room.code == code);
            if let Some(homework) = homework.filter(|_| self.shown == Shown::Room) {
                return self.show_room(Some(homework.id), context);
            }
            self.farewell = Some(if is_removed(id) { Farewell::Removed } else { Farewell::Closed });
        }
        // The host may yet undo a removal.
        let paced = context.saved.paced_room.take_if(|id| !is_removed(PartyId(*id)));
        if paced.is_some() && self.shown == Shown::Room && self.farewell.is_none() {
            self.shown = Shown::Overview;
        }
    }

    pub(super) fn room_page(&self, context: &Context) -> Option<RoomPage> {
        let room = shown(context)?.clone();
        let grid = self.play.as_ref().and_then(|play| play.grid.as_ref());
        let from = room.you.as_ref().filter(|_| room.is_host).map(|you| &you.seat.nickname);
        Some(RoomPage {
            equation: self.play.as_ref().and_then(|play| play.equation(&room, context)),
            typed: context.drafts.get(&board_id(&room)).text,
            friend: room
                .rival()
                .and_then(|it| context.input.session.together.friend(it.id))
                .cloned(),
            link: inviting(&room.code, from, Some(room.name()), context),
            waiting: self.play.as_ref().and_then(|play| play.guess.clone()),
            cells: grid.map(|grid| grid.cells().into()).unwrap_or_default(),
            next_number: grid.map_or(1, |grid| grid.next_number().min(grid.level().numbers())),
            hints: self.play.as_ref().and_then(|play| play.hints(&room)).unwrap_or_default(),
            room,
        })
    }
}

impl Cue {
    fn after_guess(you: &OwnSeat) -> Option<Self> {
        let Some(row) = you.boards.iter().map(Vec::len).max()?.checked_sub(1) else {
            return you.ended.clone().map(Self::SprintStep);
        };
        let clues = you.boards.iter().filter_map(|rows| rows.get(row)).flatten();
        Some(Self::Marked { row, clues: clues.copied().collect() })
    }
}

impl Play {
    fn send(&mut self, text: String) -> RoomAction {
        self.guess = Some(text.clone());
        RoomAction::Guess { round: self.round, row: self.marked, text }
    }

    fn hints(&self, room: &RoomView) -> Option<Vec<Option<char>>> {
        let (Ruleset::Lingo(_, length), Given::Tiles(given)) = (room.ruleset, &self.given) else {
            return None;
        };
        Some(hints(*given.first()?, length, open_seat(room)?.boards.first()?))
    }

    fn equation(&self, room: &RoomView, context: &Context) -> Option<BoardView> {
        let (Ruleset::Numble(variant), Given::Tiles(given)) = (room.ruleset, &self.given) else {
            return None;
        };
        let draft = open_seat(room)
            .map(|_| self.draft.clone().unwrap_or_else(|| saved_draft(given, room, context)));
        let you = room.you.as_ref()?;
        let position =
            Position { given, variant, marked: &you.boards, waiting: &[], draft: draft.as_ref() };
        Some(position.view(self.round + you.ended.as_ref().map_or(0, |board| board.number)))
    }
}

/// Each row has a name of its own, so a guess stays typed through a reload until it is marked.
fn board_id(room: &RoomView) -> String {
    let (pupil, row) = room.you.as_ref().map_or((0, 0), |you| (you.seat.pupil, you.guesses));
    format!("room {} {} {row} {pupil}", room.id.0, room.round)
}

fn saved_draft(given: &[Option<char>], room: &RoomView, context: &Context) -> Draft {
    Draft::restore(given, &context.drafts.get(&board_id(room)).text)
}

/// The player's seat, while it can move.
fn open_seat(room: &RoomView) -> Option<&OwnSeat> {
    let is_playing = matches!(room.phase, RoomPhase::Playing { .. }) && room.paused_ms.is_none();
    room.you.as_ref().filter(|you| is_playing && you.seat.is_in_round && you.seat.score.is_none())
}

fn check_equation(
    draft: &Draft,
    variant: Variant,
    boards: &[Vec<Vec<Clue>>],
) -> Result<String, numble::Refusal> {
    let text = draft.text().ok_or(numble::Refusal::Incomplete)?;
    variant.parse(&text)?;
    let is_repeated =
        boards.iter().flatten().any(|row| row.iter().map(|clue| clue.symbol).eq(text.chars()));
    if is_repeated { Err(numble::Refusal::Repeated) } else { Ok(text) }
}
