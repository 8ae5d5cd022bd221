//! What a simulated player does in a group, or in a room.

use std::time::{Duration, SystemTime};

use mikla_core::{
    Seed,
    bubble::{Cell, Round, Tap},
    numble::PuzzleNumber,
    online::{
        State,
        together::{
            Feed, Label, Opening, PartyId, Request, RoomAction, RoomPhase, RoomView, RoundSetup,
        },
        wire,
    },
    puzzle::{Given, Ruleset},
};
use tokio::time::Instant;

use super::{
    dailies::{EARLIER, REPORT_EVERY, REPORTERS, TODAY, solved},
    shared::{Activity, SharedState, Taps, Unseen, WORDS},
};

/// The key of the room's code.
pub const ROOM: PartyId = PartyId(Seed(0));
const FIRST_DAY_UNIX_S: u64 = 1_767_225_600;

/// Player 0 opens the room if there is none, and the first of each group makes it.
pub struct Member {
    pub index: usize,
    /// How many are to be in its group.
    pub group_size: usize,
    reported_today: usize,
    has_asked: bool,
    has_reported: bool,
    round: u32,
    taps: Vec<Tap>,
    /// When the next tap or daily falls due.
    pub slot: Option<Instant>,
}

pub fn today() -> PuzzleNumber {
    let now = SystemTime::UNIX_EPOCH.elapsed().expect("a clock after 1970").as_secs();
    PuzzleNumber::new(((now - FIRST_DAY_UNIX_S) / 86_400 + 1) as u32).expect("a puzzle")
}

impl Member {
    pub fn new(index: usize) -> Self {
        Self {
            index,
            group_size: 10,
            reported_today: 0,
            has_asked: false,
            has_reported: false,
            round: 0,
            taps: Vec::new(),
            slot: None,
        }
    }

    /// What it has on screen.
    pub fn feed(&mut self, activity: Activity) -> Option<Feed> {
        match activity {
            Activity::Room { .. } => return None,
            Activity::Table { members, .. } => self.group_size = members,
            Activity::Groups { .. } => {}
        }
        Some(Feed::Table(self.group(), today()))
    }

    pub fn decide(
        &mut self,
        activity: Activity,
        state: &State,
        shared: &mut SharedState,
    ) -> Option<wire::Request> {
        let (followed, nickname) = (&state.together, self.nickname());
        let (id, code) = match activity {
            Activity::Room { .. } => (ROOM, followed.room.as_ref().map(|room| &room.code)),
            Activity::Table { .. } if !std::mem::replace(&mut self.has_reported, true) => {
                let today = TODAY.iter().filter(|_| self.turn().is_none());
                return Some(wire::Request::Dailies(
                    EARLIER.iter().chain(today).cloned().collect(),
                ));
            }
            Activity::Groups { .. } | Activity::Table { .. } => {
                (self.group(), followed.table.as_ref().map(|table| &table.code))
            }
        };
        if let Some(code) = code {
            shared.codes.entry(id).or_insert_with(|| code.clone());
            return match activity {
                Activity::Room { players, taps } => self
                    .play(followed.room.as_ref()?, players, taps, shared)
                    .map(wire::Request::Together),
                Activity::Table { report_from, .. } => {
                    shared.time_dailies(self.index, followed.table.as_ref()?);
                    self.report_in_turn(report_from?, shared)
                }
                Activity::Groups { report_from } => self.report(report_from?),
            };
        }
        let today = Some(today());
        let request = match activity {
            _ if self.has_asked => return None,
            Activity::Room { taps, .. } if self.index == 0 && !shared.codes.contains_key(&id) => {
                let ruleset = Ruleset::Bubble(taps.level);
                let rounds = vec![RoundSetup::new(ruleset, None); 20];
                wire::Request::Together(Request::OpenRoom(Opening::new(id, rounds)))
            }
            Activity::Groups { .. } | Activity::Table { .. }
                if self.index.is_multiple_of(self.group_size) =>
            {
                wire::Request::Together(Request::MakeGroup {
                    id,
                    name: nickname.clone(),
                    nickname,
                    today,
                })
            }
            _ => wire::Request::Join {
                code: shared.codes.get(&id)?.clone(),
                nickname: Some(nickname),
                today,
            },
        };
        self.has_asked = true;
        Some(request)
    }

    fn group(&self) -> PartyId {
        PartyId(Seed((self.index / self.group_size) as u64))
    }

    fn nickname(&self) -> Label {
        self.index.to_string().parse().expect("a nickname")
    }

    /// Everyone finishes the word of the day, at some time in the minute.
    fn report(&mut self, from: Instant) -> Option<wire::Request> {
        let due = from + Duration::from_millis((self.index * 7_919 % 55_000) as u64);
        if Instant::now() < due || std::mem::replace(&mut self.has_reported, true) {
            return None;
        }
        Some(wire::Request::Dailies(vec![solved(Ruleset::daily_word(WORDS), today())]))
    }

    /// Its place among the reporters of a large group.
    fn turn(&self) -> Option<usize> {
        (self.index + REPORTERS).checked_sub(self.group_size)
    }

    fn report_in_turn(&mut self, from: Instant, shared: &mut SharedState) -> Option<wire::Request> {
        let (turn, result) = (self.turn()?, TODAY.get(self.reported_today)?);
        let due = from + REPORT_EVERY * (turn + REPORTERS * self.reported_today) as u32;
        self.slot = Some(due).filter(|&due| Instant::now() < due);
        self.slot.is_none().then_some(())?;
        self.reported_today += 1;
        let (member, results) = (self.nickname(), self.reported_today);
        let by = vec![true; self.group_size];
        shared.dailies.push(Unseen { member, results, due: Instant::now(), by });
        Some(wire::Request::Dailies(vec![result.clone()]))
    }

    fn play(
        &mut self,
        room: &RoomView,
        players: u32,
        taps: Taps,
        shared: &mut SharedState,
    ) -> Option<Request> {
        let action = match room.phase {
            RoomPhase::Playing { .. } | RoomPhase::Reveal { .. } if room.is_host => {
                shared.time_taps(room);
                matches!(room.phase, RoomPhase::Reveal { .. }).then(|| self.go_on(room))?
            }
            RoomPhase::Lobby if room.is_host && room.players == players => self.go_on(room),
            RoomPhase::Playing { given: Given::Grid(seed), .. } => {
                self.tap(room.round, Round::new(taps.level, seed), taps.every, shared)
            }
            _ => None,
        };
        Some(Request::Room { id: room.id, action: action? })
    }

    fn go_on(&mut self, room: &RoomView) -> Option<RoomAction> {
        (std::mem::replace(&mut self.round, room.round + 1) <= room.round)
            .then_some(RoomAction::Next { after: room.round })
    }

    fn tap(
        &mut self,
        round: u32,
        grid: Round,
        every: Duration,
        shared: &mut SharedState,
    ) -> Option<RoomAction> {
        if std::mem::replace(&mut self.round, round) != round {
            self.taps.clear();
            self.slot = Some(Instant::now() + every + every * (self.index % 97) as u32 / 97);
        }
        let (due, number) =
            (self.slot.take_if(|due| *due <= Instant::now())?, self.taps.len() as u8 + 1);
        let cell = grid.cells().iter().position(|&cell| cell == Cell::Number(number))?;
        self.taps.push(Tap { cell, at_ms: every.as_millis() as u32 * u32::from(number) });
        self.slot = (number < grid.level().numbers()).then_some(due + every);
        shared.taps.push((self.nickname(), number, due));
        Some(RoomAction::Taps { round, taps: self.taps.clone() })
    }
}
