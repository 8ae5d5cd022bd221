use mikla_core::{
    Seed,
    lingo::WordLanguage,
    online::{
        Ending, Lobby, MatchKind, MatchView, Move, Refusal, SessionEvent, Verdict,
        together::{Feed, JoinCode, MAX_CHALLENGES, PartyId, PartyKind, Request, SlowView},
        wire,
    },
};

use super::{
    simulation::{DAY_MS, Engine, QUEUE, Simulation, WORDS, invite, join, wrong_word},
    together_steps::{GROUP, day},
};

on_each_engine! {
    an_invitation_works_once_for_a_week_while_its_host_is_away,
    a_host_who_is_there_gets_a_live_match_and_one_who_does_not_answer_a_slow_one,
    a_host_who_does_not_wait_gets_a_slow_match_and_a_repeat_makes_no_second_code,
    several_matches_wait_at_once_and_a_turn_lasts_three_days,
    challenges_use_up_nothing_of_their_receiver_s_until_they_are_accepted,
    the_queue_prefers_near_ratings_widens_and_says_how_many_are_online,
}

impl Simulation {
    pub async fn following(engine: Engine, users: usize) -> Self {
        let mut sim = Self::with_users(engine, users).await;
        for user in 0..users {
            sim.follow(user, day(359), &[Feed::Crowd]).await;
        }
        sim
    }

    pub async fn invite(&mut self, user: usize, language: WordLanguage) -> JoinCode {
        self.request(user, invite(language)).await;
        let Lobby::Inviting(code) = self.state(user).lobby.clone() else { panic!("no code") };
        code
    }

    pub fn slow_games(&self, user: usize) -> Vec<&MatchView> {
        self.state(user).together.matches.iter().filter_map(|slow| slow.game.as_ref()).collect()
    }

    pub async fn challenge(&mut self, user: usize, other: usize, id: u64) -> Result<(), Refusal> {
        let (id, opponent) = (PartyId(Seed(id)), (GROUP, self.player(other).into()));
        self.together(user, Request::Challenge { id, opponent, language: WORDS }).await
    }

    pub async fn accept(&mut self, user: usize, id: u64) -> Result<(), Refusal> {
        self.together(user, Request::Match { id: PartyId(Seed(id)), turn: 0, action: Move::Ready })
            .await
    }

    fn slow_game(&self, user: usize, id: PartyId) -> &MatchView {
        self.state(user).together.slow_match(id).unwrap().game.as_ref().unwrap()
    }
}

async fn an_invitation_works_once_for_a_week_while_its_host_is_away(engine: Engine) {
    let mut sim = Simulation::following(engine, 4).await;
    let [in_time, late] = [sim.invite(0, WORDS).await, sim.invite(3, WORDS).await];
    sim.skip_to(7 * DAY_MS - 60_000, 4).await;
    sim.disconnect(0).await;
    sim.request(1, join(in_time.clone())).await;
    assert!(sim.slow_games(1)[0].round.is_some());
    sim.reopen(0).await;
    assert_eq!((sim.slow_games(0)[0].kind, &sim.state(0).lobby), (MatchKind::Slow, &Lobby::Idle));

    sim.pass_seconds(61).await;
    assert_eq!(sim.state(3).lobby, Lobby::Idle);
    for code in [in_time, late] {
        sim.request(2, join(code)).await;
        assert_eq!(sim.take_events(2).last(), Some(&SessionEvent::Refused(Refusal::UnknownCode)));
    }
}

async fn a_host_who_is_there_gets_a_live_match_and_one_who_does_not_answer_a_slow_one(
    engine: Engine,
) {
    for (answer, is_live, slow, kept) in [
        (Some(Move::Ready), true, 0, "0"),
        (None, false, 1, "1"),
        (Some(Move::Resign), false, 0, "1"),
    ] {
        let mut sim = Simulation::following(engine, 2).await;
        let code = sim.invite(0, WORDS).await;
        sim.request(1, join(code)).await;
        sim.play(1, Move::Ready).await;
        if let Some(answer) = answer {
            sim.play(0, answer).await;
        }
        sim.pass_seconds(17).await;
        assert_eq!((sim.game(1).round.is_some(), sim.slow_games(1).len()), (is_live, slow));
        assert_eq!(sim.sql("SELECT count(*) FROM gatherings").await, kept);
    }
}

async fn a_host_who_does_not_wait_gets_a_slow_match_and_a_repeat_makes_no_second_code(
    engine: Engine,
) {
    let mut sim = Simulation::following(engine, 2).await;
    let id = PartyId(Seed(1));
    for _ in 0..2 {
        sim.request(0, wire::Request::Invite { id, language: WORDS, waits: false, nickname: None })
            .await;
    }
    let [SlowView { code: Some(code), .. }] = &sim.state(0).together.matches[..] else {
        panic!("not one code")
    };
    assert_eq!(sim.state(0).lobby, Lobby::Idle);
    sim.request(1, join(code.clone())).await;
    assert_eq!((&sim.state(1).game, sim.slow_game(1, id).kind), (&None, MatchKind::Slow));
}

async fn several_matches_wait_at_once_and_a_turn_lasts_three_days(engine: Engine) {
    let mut sim = Simulation::following(engine, 3).await;
    sim.make_group(&["Mum", "Dad", "Gran"], 359).await;
    let ids = [1, 2].map(|id| PartyId(Seed(id)));
    for (user, id) in (1..).zip(ids) {
        sim.together(
            0,
            Request::Challenge { id, opponent: (GROUP, sim.player(user).into()), language: WORDS },
        )
        .await
        .unwrap();
        assert!(
            sim.take_events(user)
                .contains(&SessionEvent::SlowMatch(id, vec![SessionEvent::YourTurn]))
        );
        assert_eq!(sim.state(user).together.matches[0].nickname, "Mum".parse().ok());
        sim.together(user, Request::Match { id, turn: 0, action: Move::Ready }).await.unwrap();
    }
    let intruding = Request::Match { id: ids[0], turn: 0, action: Move::Resign };
    assert_eq!(sim.together(2, intruding).await, Err(Refusal::NotFound));

    sim.skip_to(2 * DAY_MS, 3).await;
    let (id, game) = (ids[0], sim.slow_game(0, ids[0]));
    let action = Move::Guess(wrong_word(game.round.as_ref().unwrap().length));
    sim.together(usize::from(!game.is_your_turn()), Request::Match { id, turn: 0, action })
        .await
        .unwrap();
    let idler = if sim.slow_game(0, ids[1]).is_your_turn() { 0 } else { 2 };

    sim.skip_to(3 * DAY_MS + 60_000, 3).await;
    sim.pass_seconds(3).await;
    assert_eq!((sim.slow_game(1, id).turn, sim.slow_game(1, id).summary()), (1, None));
    let lost = sim.slow_game(idler, ids[1]).summary().unwrap();
    assert_eq!(
        (lost.verdict, lost.ending, lost.rating_change),
        (Verdict::Lost, Ending::Abandoned, None)
    );
}

async fn challenges_use_up_nothing_of_their_receiver_s_until_they_are_accepted(engine: Engine) {
    let (limit, mut sim) = (PartyKind::Match.limit(), Simulation::following(engine, 2).await);
    sim.make_group(&["Mum", "Dad"], 359).await;
    for id in 0..=limit as u64 {
        assert_eq!(sim.challenge(1, 0, id).await, Ok(()));
    }
    assert_eq!([0, 1].map(|user| sim.slow_games(user).len()), [1; 2]);

    for id in (100..).take(limit + 1).map(|id| PartyId(Seed(id))) {
        sim.request(0, wire::Request::Invite { id, language: WORDS, waits: false, nickname: None })
            .await;
    }
    assert_eq!(sim.state(0).together.matches.len(), limit + 1);
    assert_eq!(sim.accept(0, limit as u64).await, Err(Refusal::TooManyJoined));
    let withdrawal = Request::Match { id: PartyId(Seed(100)), turn: 0, action: Move::Leave };
    sim.together(0, withdrawal).await.unwrap();
    assert_eq!(sim.accept(0, limit as u64).await, Ok(()));
}

#[tokio::test]
async fn thirty_challenges_can_wait_for_one_player() {
    let nicknames = Vec::from_iter((0..MAX_CHALLENGES + 2).map(|n| format!("Pupil {n}")));
    let mut sim = Simulation::with_users(Engine::Sqlite, nicknames.len()).await;
    sim.make_group(&Vec::from_iter(nicknames.iter().map(String::as_str)), 359).await;
    for user in 1..nicknames.len() {
        let expected = if user > MAX_CHALLENGES { Err(Refusal::TooManyChallenges) } else { Ok(()) };
        assert_eq!(sim.challenge(user, 0, user as u64).await, expected);
    }
    assert_eq!(sim.challenge(0, 1, 0).await, Ok(()));
    assert_eq!(sim.slow_games(0).len(), MAX_CHALLENGES + 1);
}

async fn the_queue_prefers_near_ratings_widens_and_says_how_many_are_online(engine: Engine) {
    let mut sim = Simulation::following(engine, 4).await;
    assert_eq!(sim.state(3).together.crowd, Some(4));
    sim.sql("INSERT INTO ratings VALUES (1, 'lv', 1400, 0, 0), (2, 'lv', 1020, 0, 0), (3, 'lv', 1020, 0, 0)")
        .await;
    for user in 0..4 {
        sim.request(user, QUEUE).await;
    }
    assert_eq!([0, 1, 2, 3].map(|user| sim.state(user).game.is_some()), [false, true, true, false]);
    sim.pass_seconds(4).await;
    assert_eq!(sim.state(0).lobby, Lobby::Queued(WORDS));
    sim.pass_seconds(1).await;
    assert_eq!(sim.game(0).id, sim.game(3).id);
}
