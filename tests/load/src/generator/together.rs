//! What a simulated player does in a group, or in a room.

use std::time::{Duration, SystemTime};

use mikla_core::{
    Seed,
    bubble::{Cell, DAILY_LEVEL, Round, Tap},
    numble::PuzzleNumber,
    online::{
        State,
        together::{
            DailyResult, Feed, Label, PartyId, Request, RoomAction, RoomPhase, RoomView, RoundSetup,
        },
        wire,
    },
    puzzle::{Game, Given, Moves, Ruleset, Score},
};
use tokio::time::Instant;

use super::shared::{Activity, SharedState, WORDS};

const GROUP: usize = 10;
/// A quick player's pace on a grid of 25.
const TAP_EVERY: Duration = Duration::from_millis(700);
const FIRST_DAY_UNIX_S: u64 = 1_767_225_600;

/// Player 0 hosts the room, and each tenth makes a group.
pub struct Member {
    index: usize,
    has_asked: bool,
    has_reported: bool,
    round: u32,
    taps: Vec<Tap>,
    /// When the next tap falls due.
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
            has_asked: false,
            has_reported: false,
            round: 0,
            taps: Vec::new(),
            slot: None,
        }
    }

    pub fn table_feed(&self) -> Feed {
        Feed::Table(self.group(), today())
    }

    pub fn decide(
        &mut self,
        activity: Activity,
        state: &State,
        shared: &mut SharedState,
    ) -> Option<wire::Request> {
        let (followed, nickname) = (&state.together, self.nickname());
        let (id, code) = match activity {
            Activity::Room { .. } => {
                (PartyId(Seed(0)), followed.room.as_ref().map(|room| &room.code))
            }
            Activity::Groups { .. } => {
                (self.group(), followed.table.as_ref().map(|table| &table.code))
            }
        };
        if let Some(code) = code {
            shared.codes.entry(id).or_insert_with(|| code.clone());
            return match activity {
                Activity::Room { players } => {
                    self.play(followed.room.as_ref()?, players, shared).map(wire::Request::Together)
                }
                Activity::Groups { report_from } => self.report(report_from?),
            };
        }
        let today = Some(today());
        let request = match activity {
            _ if self.has_asked => return None,
            Activity::Room { .. } if self.index == 0 => {
                let rounds = vec![RoundSetup { ruleset: Ruleset::DAILY_GRID, answer: None }; 20];
                wire::Request::Together(Request::OpenRoom { id, rounds, nickname: None })
            }
            Activity::Groups { .. } if self.index.is_multiple_of(GROUP) => {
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
        PartyId(Seed((self.index / GROUP) as u64))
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
        let (day, ruleset) = (today(), Ruleset::daily_word(WORDS));
        let guesses = [vec!["xxxxx".into(); 3], Game::daily(ruleset, day)?.answers()].concat();
        let (score, moves) = (Score::Guesses(4), Some(Moves { guesses, taps: Vec::new() }));
        Some(wire::Request::Dailies(vec![DailyResult { ruleset, day, unix_ms: 0, score, moves }]))
    }

    fn play(&mut self, room: &RoomView, players: u32, shared: &mut SharedState) -> Option<Request> {
        let action = match room.phase {
            RoomPhase::Playing { .. } | RoomPhase::Reveal { .. } if room.is_host => {
                shared.time_taps(room);
                matches!(room.phase, RoomPhase::Reveal { .. }).then(|| self.go_on(room))?
            }
            RoomPhase::Lobby if room.is_host && room.players == players => self.go_on(room),
            RoomPhase::Playing { given: Given::Grid(seed), .. } => {
                self.tap(room.round, Round::new(DAILY_LEVEL, seed), shared)
            }
            _ => None,
        };
        Some(Request::Room { id: room.id, action: action? })
    }

    fn go_on(&mut self, room: &RoomView) -> Option<RoomAction> {
        (std::mem::replace(&mut self.round, room.round + 1) <= room.round)
            .then_some(RoomAction::Next { after: room.round })
    }

    fn tap(&mut self, round: u32, grid: Round, shared: &mut SharedState) -> Option<RoomAction> {
        if std::mem::replace(&mut self.round, round) != round {
            self.taps.clear();
            self.slot =
                Some(Instant::now() + TAP_EVERY + TAP_EVERY * (self.index % 97) as u32 / 97);
        }
        let (due, number) =
            (self.slot.take_if(|due| *due <= Instant::now())?, self.taps.len() as u8 + 1);
        let cell = grid.cells().iter().position(|&cell| cell == Cell::Number(number))?;
        self.taps.push(Tap { cell, at_ms: TAP_EVERY.as_millis() as u32 * u32::from(number) });
        self.slot = (number < grid.level().numbers()).then_some(due + TAP_EVERY);
        shared.taps.push((self.nickname(), number, due));
        Some(RoomAction::Taps { round, taps: self.taps.clone() })
    }
}
