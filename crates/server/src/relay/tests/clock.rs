//! Downtime, and a clock that jumps.

use mikla_core::{
    Seed,
    online::{
        Move, Phase, Platform, Refusal,
        together::{Opening, PartyId, Request, RoundSetup},
        wire,
    },
};

use super::{
    simulation::{DAY_MS, Engine, Simulation, WORDS, join, wrong_word},
    together_steps::{EQUATION, WORD, daily},
};
use crate::relay::writer::Policy;

const HOUR_MS: u64 = 3_600_000;
const USERS: usize = 3;

on_each_engine! {
    a_slow_turn_and_an_invitation_get_back_the_time_for_which_the_server_was_down,
    a_clock_that_jumps_and_is_corrected_deletes_nothing_and_moves_no_deadline,
    a_link_code_from_a_clock_that_ran_ahead_does_not_last_until_then,
    a_member_who_joined_under_a_clock_that_ran_ahead_counts_once_it_is_corrected,
}

impl Simulation {
    /// Users 0 and 1 are in a group, and have begun a slow match.
    async fn with_slow_match(engine: Engine) -> Self {
        let policy = Policy { quota_bytes: 1 << 60, expire_after_ms: Some(20 * DAY_MS) };
        let mut sim = Self::with_policy(engine, USERS, policy).await;
        sim.make_group(&["Mum", "Dad"], 359).await;
        sim.challenge(0, 1, 1).await.unwrap();
        sim.accept(1, 1).await.unwrap();
        sim
    }

    /// Until every player who is still there has reconnected.
    async fn recover(&mut self) {
        self.pass_seconds(8).await;
    }

    /// To the minute above, as the player is shown it.
    fn turn_left_ms(&self) -> u64 {
        let Phase::Turn { deadline_ms, .. } = self.slow_games(0)[0].phase else { panic!("over") };
        (deadline_ms - self.now_ms).next_multiple_of(60_000)
    }
}

async fn a_slow_turn_and_an_invitation_get_back_the_time_for_which_the_server_was_down(
    engine: Engine,
) {
    let mut sim = Simulation::with_slow_match(engine).await;
    sim.invite(1, WORDS).await;
    sim.skip_to(2 * HOUR_MS, USERS).await;
    sim.now_ms += 20 * HOUR_MS;
    sim.recover().await;
    assert_eq!(sim.turn_left_ms(), 70 * HOUR_MS);

    for (now_ms, invitations) in [(7 * DAY_MS + 19 * HOUR_MS, 1), (7 * DAY_MS + 21 * HOUR_MS, 0)] {
        sim.skip_to(now_ms, USERS).await;
        sim.recover().await;
        let waiting = sim.state(1).together.matches.iter().filter(|it| it.code.is_some());
        assert_eq!(waiting.count(), invitations);
    }
}

async fn a_clock_that_jumps_and_is_corrected_deletes_nothing_and_moves_no_deadline(engine: Engine) {
    for days in [30, 400, -30] {
        let mut sim = Simulation::with_slow_match(engine).await;
        let results = (300..359).map(|day| daily(WORD, day, 2)).collect();
        sim.request(0, wire::Request::Dailies(results)).await;
        let reported = |sim: &Simulation| {
            sim.state(0).together.memberships.as_ref().unwrap().reported.checked[&WORD].clone()
        };
        let (code, before) = (sim.invite(1, WORDS).await, reported(&sim));
        let (id, rounds) = (PartyId(Seed(2)), vec![RoundSetup::new(WORD, None)]);
        sim.together(0, Request::OpenRoom(Opening::new(id, rounds))).await.unwrap();
        sim.disconnect(2).await;

        sim.skew_ms = days * DAY_MS as i64;
        sim.recover().await;
        assert_eq!(sim.turn_left_ms(), 72 * HOUR_MS);
        // The member's own device may share the wrong clock.
        sim.report_daily(0, daily(EQUATION, (359 + days) as u32, 3)).await;
        let game = sim.slow_games(0)[0];
        let action = Move::Guess(wrong_word(game.round.as_ref().unwrap().length));
        let guess = Request::Match { id: PartyId(Seed(1)), turn: 0, action };
        sim.together(usize::from(!game.is_your_turn()), guess).await.unwrap();

        sim.skew_ms = 0;
        sim.recover().await;
        assert_eq!((sim.slow_games(0)[0].turn, sim.turn_left_ms()), (1, 72 * HOUR_MS));
        assert_eq!(reported(&sim), before);
        assert!(sim.state(0).together.room.is_some());
        assert_eq!(sim.removal(2).await, None);
        sim.reopen(2).await;
        sim.request(2, join(code)).await;
        assert!(sim.state(2).game.is_some());
    }
}

async fn a_link_code_from_a_clock_that_ran_ahead_does_not_last_until_then(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 2).await;
    sim.skew_ms = 30 * DAY_MS as i64;
    sim.recover().await;
    let code = sim.secret(0, wire::Request::LinkCode(Platform::Linux)).await;
    sim.skew_ms = 0;
    sim.recover().await;
    assert_eq!(sim.enter(1, &code).await, Err(Refusal::UnknownCode));
}

async fn a_member_who_joined_under_a_clock_that_ran_ahead_counts_once_it_is_corrected(
    engine: Engine,
) {
    let mut sim = Simulation::with_users(engine, 1).await;
    sim.skew_ms = 30 * DAY_MS as i64;
    sim.recover().await;
    sim.make_group(&["Mum"], 359).await;
    sim.skew_ms = 0;
    sim.recover().await;
    sim.report_daily(0, daily(WORD, 359, 2)).await;
    assert_eq!(sim.table(0).members[0].week_points(), 5);
}
