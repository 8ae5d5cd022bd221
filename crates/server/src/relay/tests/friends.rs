//! Races and shared boards between two, and the score that outlasts them.

use mikla_core::{
    Seed,
    online::{
        Move, Refusal,
        together::{
            Contest, Friend, FriendAction, Opening, PartyId, Reaction, Request, RoomAction,
            RoundSetup,
        },
        wire,
    },
};

use super::{
    simulation::{Engine, Simulation, WORDS},
    together_steps::EQUATION,
};

on_each_engine! {
    races_and_shared_boards_add_to_one_score_which_goes_with_either_player,
    only_a_friend_can_challenge_and_only_one_race_waits,
}

fn id(number: u64) -> PartyId {
    PartyId(Seed(number))
}

pub fn race(number: u64) -> Opening {
    let rounds = vec![RoundSetup::new(EQUATION, Some("7*8=56".into()))];
    Opening { settings: Contest::ROOM, ..Opening::new(id(number), rounds) }
}

impl Simulation {
    /// Users 0 and 1 are in race 1.
    pub async fn racing(engine: Engine) -> Self {
        let mut sim = Self::following(engine, 3).await;
        let opening = Opening { nickname: "Anna".parse().ok(), ..race(1) };
        sim.together(0, Request::OpenRoom(opening)).await.unwrap();
        let code = sim.state(0).together.paced_rooms[0].code.clone();
        sim.join_group(1, code.clone(), "Juris", 359).await.unwrap();
        assert_eq!(sim.join_group(2, code, "Third", 359).await, Err(Refusal::Full));
        sim
    }

    fn friend(&self, user: usize) -> Friend {
        let [friend] = self.state(user).together.friends() else { panic!("not one friend") };
        friend.clone()
    }

    fn score(&self, user: usize) -> (u32, u32, u32) {
        let Friend { wins, losses, draws, .. } = self.friend(user);
        (wins, losses, draws)
    }

    pub async fn run_race(&mut self, user: usize, number: u64, last: RoomAction) {
        let act = |action| Request::Room { id: id(number), action };
        self.together(user, act(RoomAction::Next { after: 0 })).await.unwrap();
        self.pass_seconds(4).await;
        self.together(user, act(last)).await.unwrap();
    }
}

async fn races_and_shared_boards_add_to_one_score_which_goes_with_either_player(engine: Engine) {
    let mut sim = Simulation::racing(engine).await;
    sim.run_race(0, 1, RoomAction::Guess { round: 1, row: 0, text: "7*8=56".into() }).await;
    let action = FriendAction::React(Reaction::GoodLuck);
    sim.together(0, Request::Friend { id: sim.friend(0).friendship, action }).await.unwrap();
    assert_eq!((sim.score(1), sim.friend(1).said), ((0, 0, 0), Some(Reaction::GoodLuck)));
    sim.run_race(1, 1, RoomAction::EndRound(1)).await;
    assert_eq!([0, 1].map(|user| sim.score(user)), [(1, 0, 0), (0, 1, 0)]);

    let nickname = "Annie".parse().ok();
    sim.request(0, wire::Request::Invite { id: id(2), language: WORDS, waits: false, nickname })
        .await;
    let code = sim.state(0).together.matches[0].code.clone().unwrap();
    for (user, answer) in [(1, Ok(())), (1, Ok(())), (2, Err(Refusal::UnknownCode))] {
        assert_eq!(sim.join_group(user, code.clone(), "Juris", 359).await, answer);
    }
    assert_eq!(sim.state(1).together.matches[0].opponent(), "Annie");
    sim.together(0, Request::Match { id: id(2), turn: 0, action: Move::Resign }).await.unwrap();
    let friend = sim.friend(1);
    assert_eq!((sim.score(1), friend.contest), ((1, 1, 0), Contest::SharedBoard(WORDS)));
    assert_eq!(friend.nickname.to_string(), "Annie");

    sim.delete(0).await;
    assert_eq!(sim.state(1).together.friends(), []);
    assert_eq!(sim.sql("SELECT count(*) FROM gatherings WHERE state LIKE '%Ann%'").await, "0");
}

async fn only_a_friend_can_challenge_and_only_one_race_waits(engine: Engine) {
    let mut sim = Simulation::racing(engine).await;
    for user in 0..2 {
        sim.run_race(user, 1, RoomAction::EndRound(1)).await;
        sim.together(user, Request::Room { id: id(1), action: RoomAction::Leave }).await.unwrap();
    }
    assert_eq!(sim.score(0), (0, 0, 1));
    let Friend { friendship, id: juris, .. } = sim.friend(0);
    let again = |number| Request::OpenRoom(Opening { after: Some(friendship), ..race(number) });
    let board = Request::Challenge { id: id(9), opponent: (friendship, juris), language: WORDS };
    let waiting = |sim: &Simulation| Vec::from_iter(sim.state(1).together.rooms().map(|it| it.id));
    for (user, number) in [(0, 2), (0, 3), (2, 4)] {
        sim.together(user, again(number)).await.unwrap();
    }
    assert_eq!(waiting(&sim), [id(2)]);
    sim.together(0, Request::Room { id: id(2), action: RoomAction::Leave }).await.unwrap();
    sim.together(0, again(5)).await.unwrap();
    assert_eq!(waiting(&sim), [id(5)]);
    assert_eq!(sim.together(2, board.clone()).await, Err(Refusal::NotFound));

    sim.together(1, Request::Friend { id: friendship, action: FriendAction::Forget })
        .await
        .unwrap();
    assert_eq!(sim.state(0).together.friends(), []);
    assert_eq!(sim.together(0, board).await, Err(Refusal::NotFound));
}
