//! A player's rounds in a room, whose server is the core's own `Room`.

use mikla_core::{
    Seed,
    app::{
        self, Route,
        together::{Cue, Event, Page, PastResult, RoomEvent},
    },
    numble::Key,
    online::{
        together::*,
        wire::{self, ServerMessage},
    },
    puzzle::{Game, Ruleset, Score},
};

use crate::{device::Device, matrix::misses, online::connected};

const ID: PartyId = PartyId(Seed(5));
const HOST: MemberId = MemberId(1);
const YOU: MemberId = MemberId(2);
const START_MS: u64 = 3_000;

struct Table {
    device: Device,
    socket: u32,
    room: Room,
}

impl Table {
    fn playing(round: RoundSetup) -> Self {
        let (device, socket) = connected(Route::Together);
        let mut room = Room::new(HOST, &[round], Seed(7), 0).expect("a room");
        room.join(YOU, "Anna".parse().expect("a name")).expect("a seat");
        room.apply(HOST, RoomAction::Next { after: 0 }, 0).expect("a start");
        let mut table = Self { device, socket, room };
        table.apply(HOST, RoomAction::Next { after: 0 });
        table
    }

    fn apply(&mut self, by: MemberId, action: RoomAction) {
        self.room.apply(by, action, START_MS).expect("an action that the room takes");
        let memberships = Memberships { room: Some(ID), ..Memberships::default() };
        self.device.be_in(self.socket, memberships, Update::Room(self.room.view(ID, YOU)));
    }

    fn send(&mut self, event: RoomEvent) {
        self.device.ask(Event::Room(event));
        for (id, request) in self.device.asked() {
            let wire::Request::Together(Request::Room { action, .. }) = request else {
                panic!("{request:?}")
            };
            self.device.receive(self.socket, ServerMessage::Done { id });
            self.apply(YOU, action);
        }
    }

    fn guess(&mut self, text: &str) {
        text.chars().for_each(|key| self.send(RoomEvent::Key(Key::Symbol(key))));
        [RoomEvent::Key(Key::Enter), RoomEvent::Word(text.into())]
            .into_iter()
            .for_each(|it| self.send(it));
    }

    /// As the room would tell them if the round ended now.
    fn answers(&self) -> Vec<String> {
        let mut room = self.room.clone();
        room.apply(HOST, RoomAction::EndRound(1), START_MS).expect("an end");
        room.view(ID, YOU).you.and_then(|you| you.record).expect("a record").answers
    }

    /// On another device, which has imported this one's games.
    fn past(&mut self) -> Vec<PastResult> {
        let mut other = Device::new("2026-12-25 23:00", Route::Together);
        other.import(&self.device.export());
        other.ask(Event::ListPastRounds);
        let Some(app::Cue::Together(Cue::PastRounds(rounds))) = other.cues.pop() else { panic!() };
        rounds.into_iter().map(|round| round.result).collect()
    }
}

pub fn played_in_a_room(ruleset: Ruleset) {
    let mut table = Table::playing(RoundSetup::new(ruleset, None));
    let answers = table.answers();
    let game: Game =
        serde_json::from_value(serde_json::json!(table.room)["rounds"][0]["puzzle"].take())
            .expect("a game");
    table.guess(&misses(&game).next().expect("a miss"));
    assert!(!serde_json::to_string(table.device.together()).expect("a view").contains(&answers[0]));
    answers.iter().for_each(|answer| table.guess(answer));
    table.apply(HOST, RoomAction::Next { after: 1 });
    let score = Score::Guesses(1 + answers.len() as u32);
    assert_eq!(table.past(), [PastResult::Puzzle { ruleset, answers, score }]);
    assert_eq!(table.device.save["summary"]["dailies"], serde_json::json!({}));
}

#[test]
fn a_round_that_is_cut_off_is_lost_and_one_with_no_move_is_no_game() {
    let (ruleset, answers) = (Ruleset::DAILY_EQUATION, vec!["5*1=5".to_string()]);
    for guess in [Some("2+2=4"), None] {
        let mut table = Table::playing(RoundSetup::new(ruleset, answers.first().cloned()));
        guess.into_iter().for_each(|guess| table.guess(guess));
        table.apply(HOST, RoomAction::EndRound(1));
        assert_eq!(table.device.results_logged(), guess.iter().count());
        if guess.is_some() {
            assert_eq!(
                table.past(),
                [PastResult::Puzzle { ruleset, answers: answers.clone(), score: Score::Lost }]
            );
        }
    }
}

#[test]
fn a_room_s_sprint_deals_board_after_board_and_sets_no_record() {
    let mut table = Table::playing(RoundSetup::SPRINT);
    for skips in [false, true, false] {
        let answer = table.answers().pop().unwrap();
        if skips {
            table.send(RoomEvent::Skip)
        } else {
            table.guess(&answer)
        }
        let Some(app::Cue::Together(Cue::SprintStep(ended))) = table.device.cues.pop() else {
            panic!()
        };
        assert_eq!((ended.answer, ended.is_solved), (answer, !skips));
        let Page::Room(page) = &table.device.together().page else { panic!() };
        assert_eq!(page.equation.as_ref().unwrap().tiles, table.answers().pop().unwrap().len());
    }
    table.apply(HOST, RoomAction::EndRound(1));
    assert_eq!(table.room.view(ID, HOST).seats[0].points, 200);
    assert_eq!(table.past(), [PastResult::Sprint { solved: 2 }]);
    table.device.send(app::Event::Open(Route::Numble));
    assert!(table.device.numble().sprint_records.is_empty());
}

#[test]
fn a_pupil_goes_from_a_live_game_to_the_homework_that_follows_it_with_no_farewell() {
    let Table { mut device, socket, room } = Table::playing(RoundSetup::SPRINT);
    let settings = RoomSettings { pace: Pace::Homework { days: 3 }, ..Default::default() };
    let next = Room::new(HOST, &[RoundSetup::SPRINT], Seed(8), 0).unwrap();
    let mut next = next.arranged(None, settings, Locale::default()).unwrap();
    next.follow(&room, HOST).unwrap();
    let id = PartyId(Seed(6));
    let own = Memberships { paced_rooms: vec![id], ..Memberships::default() };
    device.be_in(socket, own.clone(), Update::Crowd(1));
    assert_eq!(device.together().page, Page::Waiting);
    device.be_in(socket, own, Update::Room(next.view(id, YOU)));
    assert!(matches!(&device.together().page, Page::Room(page) if page.room.id == id));
}
