//! One player's move or daily costs the same in a party of any size, and all still see the whole.

use mikla_core::{
    Seed,
    bubble::{Cell, Level, Round, Tap},
    online::{
        together::{
            DailyResult, Feed, GroupAction, Opening, PartyId, Request, RoomAction, RoomPhase,
            RoomView, RoundSetup, Scoring, Update,
        },
        wire::{self, ServerMessage},
    },
    puzzle::{Given, Ruleset},
};

use super::{
    simulation::{Engine, Simulation},
    together_steps::{EQUATION, GRID, GROUP, WORD, daily, day},
};
use crate::{feeds, metrics::Metrics, outbox};

const ROOM: PartyId = PartyId(Seed(1));

on_each_engine! {
    a_table_that_is_kept_up_by_changes_is_the_whole_one,
    a_host_s_room_that_is_kept_up_by_changes_is_the_whole_one,
    a_damaged_seat_is_kept_and_its_room_goes_on_once_it_is_repaired,
}

impl Simulation {
    /// User 0 hosts it, and the rest play. Returns once the first round has begun.
    async fn start_nightmare(engine: Engine, users: usize) -> Self {
        let mut sim = Self::with_users(engine, users).await;
        sim.follow(0, day(359), &[]).await;
        let rounds = vec![RoundSetup::new(Ruleset::Bubble(Level::Nightmare), None); 2];
        sim.together(0, Request::OpenRoom(Opening::new(ROOM, rounds))).await.unwrap();
        // Backwards, so that the order of joining is not that of the ids.
        for user in (1..users).rev() {
            sim.follow(user, day(359), &[]).await;
            let code = sim.room(0).code.clone();
            sim.join_group(user, code, &format!("Pupil {user}"), 359).await.unwrap();
        }
        sim.act(0, RoomAction::Next { after: 0 }).await;
        while !matches!(sim.room(0).phase, RoomPhase::Playing { .. }) {
            sim.pass_seconds(1).await;
        }
        sim
    }

    fn room(&self, user: usize) -> &RoomView {
        self.state(user).together.room.as_ref().unwrap()
    }

    async fn act(&mut self, user: usize, action: RoomAction) {
        self.together(user, Request::Room { id: ROOM, action }).await.unwrap();
    }

    /// All of the user's taps so far, and one on this cell.
    fn tap(&self, user: usize, wanted: Cell) -> Request {
        let RoomView { phase, you, round, .. } = self.room(user);
        let RoomPhase::Playing { given: Given::Grid(seed), .. } = phase else {
            panic!("{phase:?}")
        };
        let mut taps = you.clone().unwrap().taps;
        let grid = Round::replay(Level::Nightmare, *seed, &taps);
        let cell = grid.cells().iter().position(|&cell| cell == wanted).unwrap();
        taps.push(Tap { cell, at_ms: 500 * (1 + taps.len() as u32) });
        Request::Room { id: ROOM, action: RoomAction::Taps { round: *round, taps } }
    }

    async fn pop(&mut self, user: usize, number: u8) {
        self.together(user, self.tap(user, Cell::Number(number))).await.unwrap();
    }

    /// What a node that has read nothing before sends.
    async fn whole(&self, user: usize, feed: Feed) -> Update {
        let (feeds, broadcasters) = feeds::channel(&Metrics::new(self.store.unreadable_rows()));
        let (outbox, mut outgoing) = outbox::new();
        let mut following = feeds.following(self.player(user), &outbox);
        following.set(vec![feed]).unwrap();
        for mut broadcaster in broadcasters {
            broadcaster.serve_some(&self.store, 0).await.unwrap();
        }
        match serde_json::from_str(&outgoing.next().await.unwrap().concat()).unwrap() {
            ServerMessage::Update { update, .. } => *update,
            other => panic!("{other:?}"),
        }
    }

    async fn check_tables(&self, users: usize) {
        for (user, kept) in (0..users).map(|user| (user, self.table(user).clone())) {
            let whole = self.whole(user, Feed::Table(GROUP, kept.day)).await;
            assert_eq!(Update::Table(kept), whole);
        }
    }

    /// Gives how many each seat has popped.
    async fn check_wall(&self) -> Vec<u8> {
        let kept = self.room(0).seats.clone();
        let Update::Room(whole) = self.whole(0, Feed::Room(ROOM)).await else { panic!() };
        assert_eq!(kept, whole.seats);
        kept.iter().map(|seat| seat.popped).collect()
    }
}

#[tokio::test]
async fn a_tap_writes_and_sends_no_more_in_a_larger_room() {
    let mut costs = Vec::new();
    for users in [4, 40] {
        let mut sim = Simulation::start_nightmare(Engine::Sqlite, users).await;
        sim.pop(1, 1).await;
        assert_eq!(sim.sql("PRAGMA wal_checkpoint(TRUNCATE)").await, "0");
        (0..3).for_each(|user| _ = sim.take_received_bytes(user));
        sim.pop(1, 2).await;
        costs.push((sim.log_bytes(), sim.take_received_bytes(0), sim.take_received_bytes(2)));
    }
    // One page, in a log with its headers.
    assert!(matches!(costs[..], [(4_152, 1..800, 0), (4_152, 1..800, 0)]), "{costs:?}");
}

#[tokio::test]
async fn a_watcher_is_sent_one_result_for_a_daily() {
    let (mut sim, nicknames) =
        (Simulation::with_users(Engine::Sqlite, 12).await, "a b c d e f g h i j k l");
    sim.make_group(&Vec::from_iter(nicknames.split(' ')), 359).await;
    for (ruleset, user) in [EQUATION, WORD].into_iter().flat_map(|it| (0..12).map(move |n| (it, n)))
    {
        sim.take_received_bytes(0);
        sim.report_daily(user, daily(ruleset, 359, 6)).await;
        assert!((1..1_000).contains(&sim.take_received_bytes(0)));
    }
}

#[tokio::test]
async fn a_node_that_lost_its_lease_sends_no_table_from_before() {
    let mut sim = Simulation::with_users(Engine::Postgres, 2).await;
    sim.make_group(&["Mum", "Dad"], 359).await;
    // As a socket that is slow to close would.
    let _following = sim.follow_beside(0, Feed::Table(GROUP, day(359)));
    sim.set_frozen(0, true);
    sim.pass_seconds(8).await;
    sim.report_daily(1, daily(WORD, 359, 3)).await;
    sim.set_frozen(0, false);
    sim.pass_seconds(8).await;
    sim.check_tables(2).await;
}

async fn a_table_that_is_kept_up_by_changes_is_the_whole_one(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 4).await;
    sim.make_group(&["Mum", "Dad", "Gran"], 359).await;
    let earlier = |result| DailyResult { unix_ms: -1, ..result };
    for (user, result) in [
        (2, daily(WORD, 359, 3)),
        (1, daily(WORD, 359, 3)),
        (1, daily(EQUATION, 359, 2)),
        (0, daily(GRID, 358, 1)),
        (0, daily(WORD, 359, 7)),
        (2, earlier(daily(WORD, 359, 5))),
        (1, earlier(DailyResult { moves: None, ..daily(WORD, 359, 1) })),
    ] {
        sim.report_daily(user, result).await;
        sim.check_tables(3).await;
    }
    for (shown, played) in [(358, 358), (359, 357)] {
        sim.show_table(1, shown).await;
        sim.report_daily(2, daily(EQUATION, played, 4)).await;
        assert_eq!(sim.table(1).day, day(shown));
        sim.check_tables(3).await;
    }
    sim.show_table(3, 359).await;
    sim.report_daily(3, daily(EQUATION, 359, 1)).await;
    sim.join_group(3, sim.table(0).code.clone(), "Kai", 359).await.unwrap();
    sim.check_tables(4).await;
    let scoring = Scoring { dailies: vec![EQUATION], first_word_only: false };
    for (user, action) in [
        (1, GroupAction::SetNickname("Tētis".parse().unwrap())),
        (0, GroupAction::HandOver(sim.player(1).into())),
        (1, GroupAction::Rename("Kalniņi".parse().unwrap())),
        (1, GroupAction::SetScoring { scoring, today: day(359) }),
        (3, GroupAction::Leave),
    ] {
        sim.together(user, Request::Group { id: GROUP, action }).await.unwrap();
        sim.check_tables(3).await;
    }
}

async fn a_host_s_room_that_is_kept_up_by_changes_is_the_whole_one(engine: Engine) {
    let mut sim = Simulation::start_nightmare(engine, 4).await;
    for (user, number) in [(1, 1), (1, 2), (2, 1), (1, 3), (2, 2)] {
        sim.pop(user, number).await;
    }
    assert_eq!(sim.check_wall().await, [0, 2, 3]);
    // In one transaction: a move alone, one that needs the whole room, and one after that.
    for (user, cell) in [(1, Cell::Number(4)), (3, Cell::Bomb), (2, Cell::Number(3))] {
        sim.send(user, wire::Request::Together(sim.tap(user, cell)));
    }
    sim.run_until_idle().await;
    assert_eq!(sim.check_wall().await, [0, 3, 4]);
    sim.act(2, RoomAction::Leave).await;
    sim.join_group(2, sim.room(0).code.clone(), "Again", 359).await.unwrap();
    assert_eq!(sim.check_wall().await, [0, 0, 4]);
    sim.together(1, sim.tap(1, Cell::Bomb)).await.unwrap();
    assert!(matches!(sim.room(3).phase, RoomPhase::Reveal { .. }));
    sim.check_wall().await;
    sim.act(0, RoomAction::Delete).await;
    assert_eq!(sim.sql("SELECT count(*) FROM room_seats").await, "0");
}

async fn a_damaged_seat_is_kept_and_its_room_goes_on_once_it_is_repaired(engine: Engine) {
    let mut sim = Simulation::start_nightmare(engine, 3).await;
    let seat = format!("player = {}", sim.player(1).0);
    sim.sql(&format!("UPDATE room_seats SET state = state || '}}' WHERE {seat}")).await;
    assert!(sim.together(1, sim.tap(1, Cell::Number(1))).await.is_err());
    assert_eq!(sim.metric(r#"unreadable_rows_total{table="room_seats"}"#), 1);
    let repair = "UPDATE room_seats SET state = substr(state, 1, length(state) - 1)";
    sim.sql(&format!("{repair} WHERE {seat}")).await;
    sim.pop(1, 1).await;
    assert_eq!(sim.check_wall().await, [0, 1]);
}
