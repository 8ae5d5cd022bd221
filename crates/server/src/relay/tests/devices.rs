use mikla_core::{
    lingo::Length,
    online::{
        Connection, DeviceEvent, Platform, Refusal, SessionEvent,
        referee::{CODE_LIFE_MS, MAX_DEVICES, PAGE_BYTES},
        wire::{Piece, Record, Request},
    },
};

use super::{
    device_steps::records,
    simulation::{Engine, Simulation, miss, start_run, wrong_word},
};
use mikla_core::online::Removal;

on_each_engine! {
    a_code_works_once_within_ten_minutes_and_only_until_the_next,
    a_link_whose_answer_is_lost_still_succeeds,
    a_player_with_a_key_outlives_their_last_device,
    only_a_key_gets_past_the_limit_on_devices,
    an_unlinked_device_is_cut_off_at_once_and_its_code_with_it,
    two_devices_share_one_seat_and_have_a_run_each,
    records_come_in_pages_once_each_and_never_back_to_their_sender,
    a_large_record_goes_up_in_pieces_and_comes_down_alone,
    deletion_takes_every_device_record_and_key,
    a_token_is_known_as_deleted_as_unlinked_or_not_at_all,
    a_large_history_is_erased_in_pieces_and_its_player_at_once,
    a_deleted_name_leaves_the_match_that_an_opponent_has_not_closed,
}

async fn a_code_works_once_within_ten_minutes_and_only_until_the_next(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 3).await;
    let replaced = sim.secret(0, Request::LinkCode(Platform::Linux)).await;
    let late = sim.secret(0, Request::LinkCode(Platform::Linux)).await;
    assert_eq!(sim.enter(1, &replaced).await, Err(Refusal::UnknownCode));
    assert_eq!(sim.enter(0, &late).await, Err(Refusal::AlreadyLinked));
    sim.now_ms += CODE_LIFE_MS;
    sim.pass_seconds(2).await;
    assert_eq!(sim.enter(1, &late).await, Err(Refusal::UnknownCode));
    assert_eq!(sim.state(0).linked, None);

    let (code, former) = (sim.secret(0, Request::LinkCode(Platform::Linux)).await, sim.player(1));
    assert_eq!(sim.enter(1, &code).await, Ok(()));
    assert_eq!(sim.enter(2, &code).await, Err(Refusal::UnknownCode));
    assert_eq!(sim.state(1).player, sim.state(0).player);
    assert_eq!((sim.linked(0).devices.len(), sim.state(0).secrets.len()), (2, 0));
    assert!(!sim.exists(former).await);
}

async fn a_link_whose_answer_is_lost_still_succeeds(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 2).await;
    let code = sim.secret(0, Request::LinkCode(Platform::Linux)).await;
    sim.send(1, Request::Link { secret: code, platform: Platform::Linux });
    sim.work().await;
    sim.set_reachable(1, false).await;
    sim.set_reachable(1, true).await;
    assert!(sim.take_events(1).contains(&SessionEvent::Devices(DeviceEvent::Linked)));
    assert_eq!(sim.linked(1).vault, sim.linked(0).vault);
}

async fn a_player_with_a_key_outlives_their_last_device(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 3).await;
    let old = sim.secret(0, Request::RecoveryKey(Platform::Linux)).await;
    let key = sim.secret(0, Request::RecoveryKey(Platform::Linux)).await;
    sim.sync(0, 0, &records(0..3)).await.unwrap();
    let profile = sim.state(0).player.clone();
    sim.link(0, 1).await;
    assert_eq!(sim.sync(0, 0, &[]).await.unwrap().total, 0);

    assert_eq!(sim.enter(2, &old).await, Err(Refusal::UnknownCode));
    assert_eq!(sim.enter(2, &key).await, Ok(()));
    assert_eq!(sim.state(2).player, profile);
    assert_eq!(sim.sync(2, 0, &[]).await.unwrap().records, records(0..3));
}

async fn only_a_key_gets_past_the_limit_on_devices(engine: Engine) {
    let mut sim = Simulation::with_users(engine, MAX_DEVICES + 1).await;
    let key = sim.secret(0, Request::RecoveryKey(Platform::Linux)).await;
    for user in 1..MAX_DEVICES {
        sim.link(user, 0).await;
    }
    let refused = Some(DeviceEvent::Refused(Refusal::TooManyDevices));
    assert_eq!(sim.ask(0, Request::LinkCode(Platform::Linux)).await, refused);
    sim.set_reachable(5, false).await;
    assert_eq!(sim.enter(MAX_DEVICES, &key).await, Ok(()));
    assert_eq!(sim.linked(0).devices.iter().filter(|device| device.online).count(), MAX_DEVICES);
    assert_eq!(sim.linked(0).devices.len(), MAX_DEVICES);
}

async fn an_unlinked_device_is_cut_off_at_once_and_its_code_with_it(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 3).await;
    sim.link(1, 0).await;
    let [first, second] = [0, 1].map(|index| sim.linked(0).devices[index].id);
    sim.ask(2, Request::Unlink(second)).await;
    assert_eq!(sim.linked(0).devices.len(), 2);

    let code = sim.secret(1, Request::LinkCode(Platform::Linux)).await;
    sim.ask(0, Request::Unlink(second)).await;
    assert_eq!(sim.state(1).connection, Connection::Retrying(None));
    assert_eq!((sim.removal(1).await, sim.linked(0).devices.len()), (Some(Removal::Unlinked), 1));
    assert_eq!(sim.enter(2, &code).await, Err(Refusal::UnknownCode));
    let refused = Some(DeviceEvent::Refused(Refusal::LastDevice));
    assert_eq!(sim.ask(0, Request::Unlink(first)).await, refused);
}

async fn two_devices_share_one_seat_and_have_a_run_each(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 4).await;
    let [a, b] = sim.start_match().await;
    let code = sim.secret(3, Request::LinkCode(Platform::Linux)).await;
    assert_eq!(sim.enter(a, &code).await, Err(Refusal::AlreadyPlaying));
    sim.link(2, a).await;
    sim.send(a, miss(&sim, a));
    sim.send(2, miss(&sim, 2));
    sim.run_until_idle().await;
    assert_eq!([a, b, 2].map(|user| sim.game(user).turn), [1; 3]);

    sim.request(2, start_run(Length::Five)).await;
    assert_eq!(sim.state(a).run, None);
    sim.request(a, start_run(Length::Seven)).await;
    sim.request(2, sim.state(2).guess_in_run(wrong_word(Length::Five))).await;
    sim.reopen(a).await;
    let runs = [a, 2].map(|user| sim.state(user).run.clone().unwrap());
    assert_eq!(
        runs.map(|run| (run.length, run.rows.len())),
        [(Length::Seven, 0), (Length::Five, 1)]
    );

    for (user, away) in [(a, false), (2, true)] {
        sim.set_reachable(user, false).await;
        assert_eq!(sim.game(b).opponent.away_until_ms.is_some(), away);
    }
}

async fn records_come_in_pages_once_each_and_never_back_to_their_sender(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 2).await;
    sim.link(1, 0).await;
    let (all, mut after) = (records(0..1000), 0);
    for some in all.chunks(250) {
        let page = sim.sync(0, after, &[some, &some[..9], &all[..9]].concat()).await.unwrap();
        assert_eq!((page.records.len(), page.reached), (0, after + 250));
        after = page.reached;
    }
    assert!(sim.take_events(1).contains(&SessionEvent::Devices(DeviceEvent::VaultChanged)));

    let mut fetched = Vec::new();
    while fetched.len() < all.len() {
        let page = sim.sync(1, fetched.len() as u32, &[]).await.unwrap();
        assert!((1..=PAGE_BYTES).contains(&page.records.iter().map(Record::bytes).sum()));
        fetched.extend(page.records);
        assert_eq!((page.reached as usize, page.boards), (fetched.len(), vec!["of 0".into()]));
    }
    assert_eq!(fetched, all);

    assert_eq!(sim.sync(0, 0, &records(1000..1350)).await, Err(Refusal::TooLarge));
    assert_eq!(sim.sync(0, u32::MAX, &[]).await.unwrap().reached, 1000);
}

async fn a_large_record_goes_up_in_pieces_and_comes_down_alone(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 2).await;
    sim.link(1, 0).await;
    let (mut all, mut offset) = (records(0..3), 0);
    all[1].body = "\"ābols\",".repeat(10_000);
    sim.sync(0, 0, &all[..1]).await.unwrap();
    while offset < all[1].body.len() {
        let piece = Piece::of(&all[1], offset);
        offset += piece.text.len();
        for _ in 0..2 {
            sim.exchange(0, u32::MAX, Vec::new(), Some(piece.clone())).await.unwrap();
            sim.reopen(0).await;
        }
    }
    sim.sync(0, 2, &all[2..]).await.unwrap();
    for (after, record) in (0..).zip(all) {
        let page = sim.sync(1, after, &[]).await.unwrap();
        assert_eq!((page.records, page.total), (vec![record], 3));
    }
    assert!(!sim.sql("SELECT state FROM saves").await.contains("ābols"));
}

async fn deletion_takes_every_device_record_and_key(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 3).await;
    sim.link(1, 0).await;
    let key = sim.secret(0, Request::RecoveryKey(Platform::Linux)).await;
    sim.sync(1, 0, &records(0..3)).await.unwrap();
    let player = sim.player(0);
    sim.delete(0).await;
    assert_eq!([0, 1].map(|user| sim.state(user).connection), [Connection::Retrying(None); 2]);
    assert_eq!(sim.enter(2, &key).await, Err(Refusal::UnknownCode));
    let mut db = sim.store.reader().await.unwrap();
    assert_eq!(db.missing_records(player, records(0..3)).await.unwrap().len(), 3);
}

async fn a_token_is_known_as_deleted_as_unlinked_or_not_at_all(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 3).await;
    sim.link(1, 0).await;
    sim.link(2, 0).await;
    assert_eq!([sim.removal(1).await, sim.removal(2).await], [None; 2]);
    sim.ask(0, Request::Unlink(sim.device(2))).await;
    sim.delete(0).await;
    let removals = [sim.removal(0).await, sim.removal(1).await, sim.removal(2).await];
    assert_eq!(removals, [Removal::Deleted, Removal::Deleted, Removal::Unlinked].map(Some));
    let mut db = sim.store.reader().await.unwrap();
    assert!(
        matches!(db.identify(&crate::random::token()).await, Ok(Err(why)) if why.removed.is_none())
    );
}

async fn a_large_history_is_erased_in_pieces_and_its_player_at_once(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 2).await;
    let key = sim.secret(0, Request::RecoveryKey(Platform::Linux)).await;
    sim.request(0, super::together_steps::numbles(1, "3")).await;
    sim.sql(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 4500)
         INSERT INTO records SELECT 1, n, 40 * n, CAST(n AS TEXT), 'game' FROM numbers",
    )
    .await;
    sim.delete(0).await;
    assert_eq!(sim.sql("SELECT count(*) FROM records").await, "3500");
    assert_eq!(sim.sql("SELECT name FROM players WHERE id = 1").await, "");
    assert_eq!(sim.sql("SELECT count(*) FROM scores").await, "0");
    assert_eq!(sim.removal(0).await, Some(Removal::Deleted));
    assert_eq!(sim.enter(1, &key).await, Err(Refusal::UnknownCode));

    sim.pass_seconds(4).await;
    let left = "SELECT (SELECT count(*) FROM records) + (SELECT count(*) FROM vaults)
        + (SELECT count(*) FROM erasures) + (SELECT count(*) FROM players WHERE id = 1)";
    assert_eq!(sim.sql(left).await, "0");
}

async fn a_deleted_name_leaves_the_match_that_an_opponent_has_not_closed(engine: Engine) {
    let mut sim = Simulation::with_users(engine, 2).await;
    sim.sql("UPDATE players SET name = 'Čaklā Vāvere ' || id").await;
    sim.start_match().await;
    sim.delete(0).await;
    sim.reopen(1).await;
    let game = sim.game(1);
    assert_eq!([&game.you.profile.name, &game.opponent.profile.name], ["Čaklā Vāvere 2", "?"]);
}
