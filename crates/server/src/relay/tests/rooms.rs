//! Homework beside a live room, the next game, and reports.

use mikla_core::{
    Seed,
    online::{
        Platform, Refusal,
        together::{
            Feed, Memberships, Opening, Pace, PartyId, PartyKind, Request, RoomAction,
            RoomSettings, RoundSetup,
        },
        wire,
    },
};

use super::{
    simulation::{Engine, Simulation},
    together_steps::{EQUATION, day},
};

const HOMEWORK: Pace = Pace::Homework { days: 3 };
const FRIENDS: Pace = Pace::Friends { days: 3 };

fn id(number: u64) -> PartyId {
    PartyId(Seed(number))
}

fn opening(number: u64, pace: Pace) -> Opening {
    let rounds = vec![RoundSetup::new(EQUATION, Some("7*8=56".into()))];
    Opening {
        settings: RoomSettings { pace, ..Default::default() },
        ..Opening::new(id(number), rounds)
    }
}

on_each_engine! {
    a_report_is_its_host_s_alone_and_loses_a_player_who_is_deleted,
    a_class_goes_on_to_another_game_with_its_homework_open,
    a_class_goes_on_to_homework_but_for_a_pupil_who_has_too_much,
    friends_who_both_ask_for_another_game_get_one,
    a_link_that_would_erase_a_host_s_homework_is_refused,
    at_the_limit_only_finished_homework_gives_way,
}

impl Simulation {
    async fn class_of(engine: Engine, count: usize) -> Self {
        let mut sim = Self::with_users(engine, count).await;
        for user in 0..count {
            sim.follow(user, day(359), &[Feed::Reports]).await;
        }
        sim
    }

    fn own(&self, user: usize) -> &Memberships {
        self.state(user).together.memberships.as_ref().unwrap()
    }

    async fn open(&mut self, user: usize, opening: Opening) -> Result<(), Refusal> {
        self.together(user, Request::OpenRoom(opening)).await
    }

    async fn join_as(&mut self, user: usize, number: u64, name: &str) -> Result<(), Refusal> {
        let room = self.state(0).together.rooms().find(|room| room.id == id(number));
        self.join_group(user, room.unwrap().code.clone(), name, 359).await
    }

    async fn in_room(&mut self, user: usize, number: u64, action: RoomAction) {
        self.together(user, Request::Room { id: id(number), action }).await.unwrap();
    }

    async fn do_homework(&mut self, user: usize, number: u64) {
        for action in [
            RoomAction::Next { after: 0 },
            RoomAction::FalseEquation { round: 1, text: "7*8=54".into() },
            RoomAction::Guess { round: 1, row: 0, text: "7*8=56".into() },
            RoomAction::Next { after: 1 },
        ] {
            self.in_room(user, number, action).await;
        }
    }
}

async fn a_report_is_its_host_s_alone_and_loses_a_player_who_is_deleted(engine: Engine) {
    let mut sim = Simulation::class_of(engine, 3).await;
    sim.open(0, opening(1, HOMEWORK)).await.unwrap();
    assert_eq!(sim.join_as(1, 1, "sh1t").await, Err(Refusal::RudeName));
    assert_eq!(sim.join_as(1, 1, "\u{3164}").await, Err(Refusal::BadName));
    for (user, name) in [(1, "Anna"), (2, "Juris")] {
        sim.join_as(user, 1, name).await.unwrap();
        sim.do_homework(user, 1).await;
    }
    sim.in_room(0, 1, RoomAction::Leave).await;
    assert_eq!((sim.own(0).reports, sim.own(1).rooms().count()), (1, 0));
    assert_eq!(sim.state(0).together.reports.as_ref().map(Vec::len), Some(1));
    for user in 0..2 {
        sim.follow(user, day(359), &[Feed::Report(id(1))]).await;
    }
    assert_eq!(sim.state(1).together.report, None);
    sim.delete(1).await;
    let report = sim.state(0).together.report.as_ref().unwrap();
    assert_eq!(report.false_equations(), [("7*8=54", vec![&"Juris".parse().unwrap()])]);
    sim.delete(0).await;
    let rows = "SELECT (SELECT count(*) FROM gatherings) + (SELECT count(*) FROM room_seats)
        + (SELECT count(*) FROM participants)";
    assert_eq!(sim.sql(rows).await, "0");
}

async fn a_class_goes_on_to_another_game_with_its_homework_open(engine: Engine) {
    let mut sim = Simulation::class_of(engine, 3).await;
    for (number, pace) in [(1, HOMEWORK), (2, Pace::Live)] {
        sim.open(0, opening(number, pace)).await.unwrap();
        sim.join_as(1, number, "Anna").await.unwrap();
    }
    sim.join_as(2, 2, "Juris").await.unwrap();
    sim.in_room(0, 2, RoomAction::Remove { id: sim.player(2).into(), pupil: 0 }).await;
    sim.in_room(0, 2, RoomAction::Next { after: 0 }).await;
    sim.pass_seconds(4).await;
    sim.in_room(0, 2, RoomAction::EndRound(1)).await;

    let next = Opening { after: Some(id(2)), ..opening(3, Pace::Live) };
    assert_eq!(
        sim.open(0, Opening { rounds: vec![], ..next.clone() }).await,
        Err(Refusal::Malformed)
    );
    assert_eq!(sim.own(1).room, Some(id(2)));
    for _ in 0..2 {
        sim.open(0, next.clone()).await.unwrap();
    }
    assert_eq!(Vec::from_iter(sim.own(1).rooms()), [id(3), id(1)]);
    assert_eq!((sim.own(0).reports, &sim.own(2).removed_from), (1, &vec![id(3)]));
    sim.in_room(0, 3, RoomAction::Readmit { id: sim.player(2).into(), pupil: 0 }).await;
    assert_eq!(sim.own(2).room, Some(id(3)));
}

async fn a_class_goes_on_to_homework_but_for_a_pupil_who_has_too_much(engine: Engine) {
    let mut sim = Simulation::class_of(engine, 3).await;
    for number in 0..PartyKind::PacedRoom.limit() as u64 {
        sim.open(2, opening(100 + number, HOMEWORK)).await.unwrap();
    }
    sim.open(0, opening(1, Pace::Live)).await.unwrap();
    for (user, name) in [(1, "Anna"), (2, "Juris")] {
        sim.join_as(user, 1, name).await.unwrap();
    }
    let code = sim.state(0).together.room.as_ref().unwrap().code.clone();
    sim.open(0, Opening { after: Some(id(1)), ..opening(2, HOMEWORK) }).await.unwrap();
    let rooms = Vec::from_iter(sim.state(1).together.rooms().map(|it| (it.id, it.code.clone())));
    assert_eq!((rooms, sim.own(2).has_room(id(2))), (vec![(id(2), code)], false));
    sim.do_homework(1, 2).await;
    assert_eq!(sim.state(0).together.paced_rooms[0].seats[0].solved, 1);
}

async fn a_link_that_would_erase_a_host_s_homework_is_refused(engine: Engine) {
    let mut sim = Simulation::class_of(engine, 3).await;
    sim.open(0, opening(1, HOMEWORK)).await.unwrap();
    sim.join_as(1, 1, "Anna").await.unwrap();
    let code = sim.secret(2, wire::Request::LinkCode(Platform::Linux)).await;
    assert_eq!(sim.enter(0, &code).await, Err(Refusal::HasReports));
    assert_eq!(sim.own(0).paced_rooms, [id(1)]);
    assert_eq!(sim.enter(1, &code).await, Ok(()), "a pupil's is not");
}

async fn friends_who_both_ask_for_another_game_get_one(engine: Engine) {
    let mut sim = Simulation::class_of(engine, 2).await;
    let game =
        |number, name: &str| Opening { nickname: name.parse().ok(), ..opening(number, FRIENDS) };
    sim.open(0, game(1, "Anna")).await.unwrap();
    sim.join_as(1, 1, "Juris").await.unwrap();
    let early = Opening { after: Some(id(1)), ..game(4, "Anna") };
    assert_eq!(sim.open(0, early).await, Err(Refusal::Stale), "Juris has yet to play");
    for user in 0..2 {
        sim.in_room(user, 1, RoomAction::Next { after: 0 }).await;
        sim.in_room(user, 1, RoomAction::Guess { round: 1, row: 0, text: "7*8=56".into() }).await;
    }
    for (user, number, name) in [(1, 2, "Juris"), (0, 3, "Anna")] {
        sim.open(user, Opening { after: Some(id(1)), ..game(number, name) }).await.unwrap();
    }
    assert_eq!([0, 1].map(|user| sim.own(user).paced_rooms.clone()), [[id(2)]; 2]);
    assert_eq!(sim.sql("SELECT count(*) FROM gatherings WHERE kind = 'paced'").await, "1");
}

async fn at_the_limit_only_finished_homework_gives_way(engine: Engine) {
    let (mut sim, limit) =
        (Simulation::class_of(engine, 2).await, PartyKind::PacedRoom.limit() as u64);
    for number in 1..=limit {
        sim.open(0, opening(number, HOMEWORK)).await.unwrap();
        sim.join_as(1, number, "Anna").await.unwrap();
    }
    for user in 0..2 {
        assert_eq!(sim.open(user, opening(99, HOMEWORK)).await, Err(Refusal::TooManyJoined));
    }
    sim.do_homework(1, 5).await;
    sim.open(1, opening(99, HOMEWORK)).await.unwrap();
    assert!(!sim.own(1).has_room(id(5)));
}
