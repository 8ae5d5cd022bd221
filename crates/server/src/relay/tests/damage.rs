//! Rows that cannot be read are kept and skipped, and a job that fails, fails alone.

use mikla_core::{
    bubble::Level,
    lingo::Length,
    online::{DeviceEvent, Lobby, Platform, Refusal, SessionEvent, wire::Request},
};

use super::{
    device_steps::records,
    simulation::{Engine, QUEUE, Simulation, WORDS, miss, start_run, wrong_word},
};

const CUT_LAST_BYTE: &str = "state = substr(state, 1, length(state) - 1)";

on_each_engine! {
    an_unreadable_match_is_kept_counted_once_and_holds_up_nothing,
    unreadable_saves_are_kept_while_play_goes_on_and_count_again_once_repaired,
    a_damaged_record_is_skipped_and_the_rest_still_sync,
    a_job_that_fails_is_refused_and_those_beside_it_are_committed,
    a_deadline_that_cannot_be_written_holds_up_no_other,
}

impl Simulation {
    fn unreadable(&self, table: &str) -> u64 {
        self.metric(&format!(r#"unreadable_rows_total{{table="{table}"}}"#))
    }

    /// Makes every such statement on the table fail, where the new row meets the condition.
    async fn make_fail(&self, engine: Engine, statement: &str, table: &str, condition: &str) {
        let trigger = format!(
            "CREATE TRIGGER fail BEFORE {statement} ON {table} FOR EACH ROW WHEN ({condition})"
        );
        self.sql(&match engine {
            Engine::Sqlite => format!("{trigger} BEGIN SELECT raise(ABORT, 'no'); END"),
            Engine::Postgres => format!(
                "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''no''; END';
                 {trigger} EXECUTE FUNCTION fail()"
            ),
        })
        .await;
    }
}

async fn an_unreadable_match_is_kept_counted_once_and_holds_up_nothing(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 4).await;
    sim.start_match().await;
    sim.start_match_of([2, 3]).await;
    sim.sql(&format!("UPDATE matches SET {CUT_LAST_BYTE} WHERE id = 1")).await;
    // More than one search for deadlines takes, and all due before the good match.
    sim.sql(
        "WITH RECURSIVE numbers (n) AS (SELECT 101 UNION ALL SELECT n + 1 FROM numbers WHERE n < 400)
         INSERT INTO matches SELECT n, 0, n, n + 1000, 1, '{' FROM numbers",
    )
    .await;
    let damaged = sim.sql("SELECT state FROM matches WHERE id = 1").await;

    sim.pass_seconds(32).await;
    assert_eq!(sim.game(2).turn, 1);
    for user in [0, 1] {
        sim.reopen(user).await;
        assert_eq!(sim.state(user).game, None);
    }
    let [first, second] = sim.start_match().await;
    sim.request(first, miss(&sim, first)).await;
    assert!(sim.game(second).is_your_turn());
    assert_eq!(sim.sql("SELECT state FROM matches WHERE id = 1 AND due_at IS NULL").await, damaged);
    assert_eq!(sim.unreadable("matches"), 301);
}

async fn unreadable_saves_are_kept_while_play_goes_on_and_count_again_once_repaired(
    engine: Engine,
) {
    let mut sim = Simulation::with_users(engine, 1).await;
    let play = async |sim: &mut Simulation, length, dailies: &str| {
        sim.request(0, start_run(length)).await;
        sim.request(0, sim.state(0).guess_in_run(wrong_word(length))).await;
        sim.request(0, Request::BubbleSeed(Level::Easy)).await;
        sim.request(0, super::together_steps::numbles(1, dailies)).await;
        sim.reopen(0).await;
        sim.state(0).run.as_ref().map(|run| (run.length, run.rows.len()))
    };
    play(&mut sim, Length::Five, "3").await;
    sim.sql(&format!("UPDATE saves SET {CUT_LAST_BYTE}")).await;
    let originals = "SELECT state FROM saves WHERE kind NOT LIKE '%+' ORDER BY kind";
    let damaged = sim.sql(originals).await;

    assert_eq!(play(&mut sim, Length::Seven, "34").await, Some((Length::Seven, 1)));
    assert_eq!(sim.sql("SELECT merit FROM scores WHERE board = 'numble-streak'").await, "2");
    assert_eq!((sim.sql(originals).await, sim.unreadable("saves")), (damaged, 3));

    sim.sql("UPDATE saves SET state = state || '}' WHERE kind = 'solo'").await;
    sim.reopen(0).await;
    assert_eq!(sim.state(0).run.as_ref().map(|run| run.length), Some(Length::Five));
}

async fn a_damaged_record_is_skipped_and_the_rest_still_sync(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 3).await;
    sim.link(1, 0).await;
    let all = records(0..3);
    sim.sync(0, 0, &all).await.unwrap();
    sim.sql(
        "UPDATE records SET id = 'damaged' WHERE number = 2; UPDATE devices SET platform = '{'",
    )
    .await;
    sim.take_events(2);

    let page = sim.sync(1, 0, &[]).await.unwrap();
    assert_eq!((page.records, page.reached), (vec![all[0].clone(), all[2].clone()], 3));
    assert_eq!(sim.take_events(2), []);
    // The device that has the game sends it again.
    sim.sync(0, 3, &all).await.unwrap();
    assert_eq!(sim.sync(1, 3, &[]).await.unwrap().records, [all[1].clone()]);
    assert_eq!(sim.sql("SELECT number FROM records WHERE id = 'damaged'").await, "2");

    sim.secret(0, Request::RecoveryKey(Platform::Linux)).await;
    assert_eq!(sim.sql("SELECT DISTINCT platform FROM devices").await, "{");
    assert_eq!([sim.unreadable("records"), sim.unreadable("devices")], [1, 2]);
}

async fn a_job_that_fails_is_refused_and_those_beside_it_are_committed(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 5).await;
    let [a, b] = sim.start_match().await;
    let code = sim.secret(3, Request::LinkCode(Platform::Linux)).await;
    sim.move_to(a, 0).await;
    // The link fails at its last step, when it has removed its socket and queued its messages.
    sim.make_fail(engine, "DELETE", "players", "true").await;
    for user in 0..5 {
        sim.take_events(user);
    }
    sim.send(a, miss(&sim, a));
    sim.send(2, Request::Link { secret: code, platform: Platform::Linux });
    sim.send(4, start_run(Length::Five));
    sim.run_until_idle().await;

    let refused = DeviceEvent::Refused(Refusal::Unavailable);
    assert_eq!(sim.take_events(2), [SessionEvent::Devices(refused)]);
    assert_eq!((sim.take_events(3), sim.metric("failed_jobs_total")), (vec![], 1));
    assert_eq!([sim.game(a).turn, sim.game(b).turn], [1; 2]);
    assert!(sim.state(4).run.is_some());
    sim.request(2, QUEUE).await;
    assert_eq!(sim.state(2).lobby, Lobby::Queued(WORDS));
    assert!((0..5).all(|user| !sim.take_events(user).contains(&SessionEvent::Connected)));
}

async fn a_deadline_that_cannot_be_written_holds_up_no_other(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 4).await;
    sim.start_match().await;
    sim.start_match_of([2, 3]).await;
    sim.make_fail(engine, "UPDATE", "matches", "new.id = 1").await;
    sim.take_events(0);
    sim.pass_seconds(32).await;
    assert_eq!([sim.game(0).turn, sim.game(2).turn], [0, 1]);
    assert_eq!(sim.take_events(0), []);
}

#[tokio::test]
async fn an_unreadable_message_between_nodes_is_kept_and_the_others_are_delivered() {
    let mut sim = Simulation::with_users(Engine::Postgres, 1).await;
    let queued = r#"{"send":{"player":1,"device":1,"text":"{\"lobby\":{\"queued\":\"lv\"}}"}}"#;
    sim.sql(&format!("INSERT INTO mail (node, letters) VALUES (1, '{{\"later\":7}}\n{queued}\n')"))
        .await;
    sim.pass_seconds(2).await;
    assert_eq!(sim.state(0).lobby, Lobby::Queued(WORDS));
    assert_eq!(sim.sql("SELECT letters FROM mail").await, r#"{"later":7}"#);
    assert_eq!(sim.unreadable("mail"), 1);
}
