use mikla_core::{
    lingo::{Length, Lexicon, Outcome, WordLanguage},
    online::{Lobby, Move, Refusal, SessionEvent, wire::Request},
    puzzle::Ruleset,
};

use super::{
    simulation::{Engine, QUEUE, Simulation, WORDS, join},
    together_steps::{WORD, daily},
};

on_each_engine! {
    each_language_has_its_own_queue_rating_and_leaderboard,
    a_run_keeps_its_language_and_giving_up_costs_a_heart,
    an_invitation_is_in_its_host_s_language,
    a_group_counts_either_word_and_shows_guesses_only_to_those_who_had_the_same,
}

fn english() -> WordLanguage {
    "en".parse().unwrap()
}

async fn each_language_has_its_own_queue_rating_and_leaderboard(engine: Engine) {
    let mut sim = Simulation::following(engine, 3).await;
    sim.request(0, Request::Queue(english())).await;
    // The choice outlives a socket.
    sim.set_reachable(0, false).await;
    sim.set_reachable(0, true).await;
    sim.request(1, QUEUE).await;
    sim.request(2, Request::Queue(english())).await;
    assert_eq!((sim.game(0).id, sim.game(0).language), (sim.game(2).id, english()));
    assert_eq!(sim.state(1).lobby, Lobby::Queued(WORDS));

    for (loser, ratings) in [(0, [984, 1016]), (2, [1001, 999])] {
        for (user, action) in [(0, Move::Ready), (2, Move::Ready), (loser, Move::Resign)] {
            sim.play(user, action).await;
        }
        let rating = |user| sim.state(user).player.as_ref().unwrap().ratings[&english()].rating;
        assert_eq!([0, 2].map(rating), ratings);
        let best = sim
            .sql("SELECT CAST(max(merit) AS TEXT) FROM scores WHERE board = 'lingo-en-ranked'")
            .await;
        assert_eq!(best, ratings[0].max(ratings[1]).to_string());
        sim.play(0, Move::Rematch).await;
        sim.play(2, Move::Rematch).await;
    }
    assert_eq!(sim.state(0).player.as_ref().unwrap().profile(WORDS).rating, 1000);
    assert_eq!(sim.sql("SELECT CAST(count(*) AS TEXT) FROM scores").await, "2");
}

async fn a_run_keeps_its_language_and_giving_up_costs_a_heart(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 1).await;
    sim.request(0, Request::StartRun { length: Length::Nine, language: "xx".parse().unwrap() })
        .await;
    assert_eq!(sim.take_events(0).last(), Some(&SessionEvent::Refused(Refusal::NotFound)));
    sim.request(0, Request::StartRun { length: Length::Nine, language: english() }).await;
    for hearts in [2, 1, 0] {
        let turn = sim.state(0).run.as_ref().unwrap().turn;
        sim.request(0, Request::GiveUp { turn }).await;
        let run = sim.state(0).run.clone().unwrap();
        assert_eq!((run.hearts, run.outcome), (hearts, Some(Outcome::Missed)));
        assert!(Lexicon::of(english()).words(Length::Nine).contains(&run.answer.unwrap()));
        sim.request(0, Request::NextWord).await;
        sim.request(0, Request::GiveUp { turn }).await;
        assert_eq!(sim.state(0).run.as_ref().unwrap().hearts, hearts);
    }
}

async fn an_invitation_is_in_its_host_s_language(engine: Engine) {
    let mut sim = Simulation::following(engine, 4).await;
    let codes = [sim.invite(0, english()).await, sim.invite(2, english()).await];
    sim.disconnect(2).await;
    sim.request(1, join(codes[0].clone())).await;
    sim.request(3, join(codes[1].clone())).await;
    assert_eq!([sim.game(1).language, sim.slow_games(3)[0].language], [english(); 2]);
}

async fn a_group_counts_either_word_and_shows_guesses_only_to_those_who_had_the_same(
    engine: Engine,
) {
    let mut sim = Simulation::with_users(engine, 2).await;
    sim.make_group(&["Anna", "Ben"], 359).await;
    sim.report_daily(0, daily(WORD, 359, 2)).await;
    sim.report_daily(1, daily(Ruleset::daily_word(english()), 359, 1)).await;
    sim.show_table(0, 359).await;
    let boards = sim.table(0).members.iter().map(|member| member.results[0].board.clone());
    assert_eq!(
        Vec::from_iter(boards.map(|it| (it.marks.len(), it.guesses.len()))),
        [(1, 0), (2, 2)]
    );
}
