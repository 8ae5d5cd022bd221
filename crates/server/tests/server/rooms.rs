//! A host and 30 players in a room of each game, all at once, through the death of a server; and a
//! whole school.

use futures_util::future::join_all;
use mikla_core::{
    Seed,
    bubble::{Cell, Level, Round, Tap},
    lingo::Length,
    numble::Variant,
    online::{
        together::{Opening, PartyId, Request, RoomAction, RoomPhase, RoomView, RoundSetup},
        wire,
    },
    puzzle::{Given, Ruleset},
};
use mikla_load::Postgres;
use serde_json::json;

use crate::{
    player::Player,
    process::Process,
    raw::{Socket, get, register},
};

const EQUATIONS: [&str; 2] = ["12+7=19", "6*8=48"];
const WORDS: [&str; 2] = ["skola", "grāmata"];

impl Player {
    fn room(&self) -> &RoomView {
        self.state().together.room.as_ref().unwrap()
    }

    async fn until_room(&mut self, condition: impl Fn(&RoomView) -> bool) {
        self.until(|state| state.together.room.as_ref().is_some_and(&condition)).await;
    }

    fn act(&mut self, action: RoomAction) {
        self.request(wire::Request::Together(Request::Room { id: self.room().id, action }));
    }

    /// Sends the winning move, and does not wait for its answer.
    async fn solve(&mut self, round: u32) {
        self.until_room(|room| {
            room.round == round && matches!(room.phase, RoomPhase::Playing { .. })
        })
        .await;
        let RoomPhase::Playing { given, .. } = self.room().phase.clone() else { unreachable!() };
        let guess = |answers: [&str; 2]| RoomAction::Guess {
            round,
            row: 0,
            text: answers[round as usize - 1].into(),
        };
        self.act(match (self.room().ruleset, given) {
            (Ruleset::Bubble(level), Given::Grid(seed)) => {
                let grid = Round::new(level, seed);
                let cell = |n| grid.cells().iter().position(|&it| it == Cell::Number(n)).unwrap();
                let taps =
                    (1..=level.numbers()).map(|n| Tap { cell: cell(n), at_ms: 300 * u32::from(n) });
                RoomAction::Taps { round, taps: taps.collect() }
            }
            (Ruleset::Numble(_), _) => guess(EQUATIONS),
            _ => guess(WORDS),
        });
    }

    /// Gives the points so far.
    async fn finish(&mut self, round: u32) -> u32 {
        self.until_room(|room| {
            room.round == round && room.you.iter().any(|you| you.seat.score.is_some())
        })
        .await;
        self.room().you.as_ref().unwrap().seat.points
    }
}

async fn enter(url: &str, request: wire::Request) -> Player {
    let mut player = Player::connect(url, None).await;
    player.follows = true;
    player.request(request);
    player.until_room(|_| true).await;
    player
}

async fn go_on(hosts: &mut [Player], after: u32) {
    join_all(hosts.iter_mut().map(async |host| {
        let is_between =
            |room: &RoomView| matches!(room.phase, RoomPhase::Lobby | RoomPhase::Reveal { .. });
        host.until_room(|room| room.round == after && is_between(room)).await;
        host.act(RoomAction::Next { after });
        host.until(|state| !state.awaits_party).await;
    }))
    .await;
}

/// The first node is killed. The hosts are on it, and the players on each in turn.
async fn play_through_a_kill(mut nodes: Vec<Process>, flags: &[&str]) {
    let round = |ruleset, answer: Option<&str>| RoundSetup::new(ruleset, answer.map(String::from));
    let words = |length| Ruleset::Lingo(crate::player::WORDS, length);
    let plans = [
        EQUATIONS.map(|it| round(Ruleset::Numble(Variant::Classic), Some(it))).to_vec(),
        vec![round(Ruleset::Bubble(Level::Easy), None); 2],
        vec![
            round(words(Length::Five), Some(WORDS[0])),
            round(words(Length::Seven), Some(WORDS[1])),
        ],
    ];
    let open = |(id, rounds)| {
        let id = PartyId(Seed(id));
        enter(&nodes[0].url, wire::Request::Together(Request::OpenRoom(Opening::new(id, rounds))))
    };
    let mut hosts = join_all((0..).zip(plans).map(open)).await;
    let join = |n: usize| {
        let (code, nickname) =
            (hosts[n % 3].room().code.clone(), format!("Pupil {n}").parse().ok());
        enter(&nodes[n % nodes.len()].url, wire::Request::Join { code, nickname, today: None })
    };
    let mut players = join_all((0..90).map(join)).await;

    go_on(&mut hosts, 0).await;
    join_all(players.iter_mut().map(|player| player.solve(1))).await;
    let first = join_all(players.iter_mut().map(|player| player.finish(1))).await;
    go_on(&mut hosts, 1).await;

    // A third have been told their score, a third have a move on its way, and a third have yet to move.
    join_all(players[..30].iter_mut().map(|player| player.solve(2))).await;
    let told = join_all(players[..30].iter_mut().map(|player| player.finish(2))).await;
    join_all(players[30..60].iter_mut().map(|player| player.solve(2))).await;
    let mut killed = nodes.remove(0);
    killed.child.kill().await.unwrap();
    let listen = killed.host().to_owned();
    nodes.push(Process::start_in(killed.folder, &listen, flags).await);
    join_all(players[60..].iter_mut().map(|player| player.solve(2))).await;
    let totals = join_all(players.iter_mut().map(|player| player.finish(2))).await;
    assert_eq!(totals[..30], told);
    assert!(
        first.iter().zip(&totals).all(|(&first, &total)| first >= 300 && total >= first + 300),
        "{totals:?}"
    );

    go_on(&mut hosts, 2).await;
    for (room, host) in hosts.iter_mut().enumerate() {
        host.until_room(|room| room.phase == RoomPhase::Podium).await;
        let mut expected =
            Vec::from_iter((room..90).step_by(3).map(|n| (totals[n], format!("Pupil {n}"))));
        let mut shown =
            Vec::from_iter(host.room().seats.iter().map(|it| (it.points, it.nickname.to_string())));
        assert!(shown.is_sorted_by(|a, b| a.0 >= b.0) && host.connections > 1);
        expected.sort();
        shown.sort();
        assert_eq!(shown, expected);
    }
}

#[tokio::test]
async fn on_sqlite() {
    play_through_a_kill(vec![Process::start(&[]).await], &[]).await;
}

#[tokio::test]
async fn on_two_nodes_and_postgres() {
    let postgres = Postgres::start();
    let flags = ["--database", &postgres.url()];
    play_through_a_kill(vec![Process::start(&flags).await, Process::start(&flags).await], &flags)
        .await;
}

#[tokio::test]
async fn a_school_fills_four_rooms_from_one_address_with_the_default_limits() {
    let server = Process::start(&[]).await;
    let newcomer = async || {
        get(&server, "/v1/about").await;
        Socket::greet(&server, &register(&server).await).await
    };
    for id in ["e1", "e2", "e3", "e4"] {
        let (mut host, rounds) = (newcomer().await, [json!({"ruleset": "bubble-easy"})]);
        host.ask(json!({"together": {"open_room": {"id": id, "rounds": rounds}}})).await;
        host.send(json!({"follow": [{"room": id}]}).to_string()).await;
        let code = &host.next("update").await["update"]["room"]["code"];
        let pupil = async |n| {
            let join = json!({"join": {"code": code, "nickname": format!("Pupil {n}")}});
            newcomer().await.ask(join).await
        };
        assert_eq!(join_all((0..250).map(pupil)).await, ["done"; 250]);
    }
}
