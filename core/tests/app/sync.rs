//! Sync between apps. The test plays the server's part.

use std::collections::BTreeSet;

use mikla_core::{
    Seed,
    app::{
        self, Route,
        online::{
            Event,
            devices::{self, SyncStatus},
        },
    },
    numble::Variant,
    online::{
        DeviceId, Linked, Platform, Refusal, Removal,
        referee::{PAGE_BYTES, Upload},
        wire::{Digest, Exchange, Page, Record, Request, ServerMessage},
    },
    save::Log,
};

use crate::{
    device::Device,
    numble::{CHRISTMAS, MISSES},
    online::agreed,
};

#[derive(Default)]
struct Vault {
    records: Vec<Record>,
    ids: BTreeSet<Seed>,
    digest: Digest,
    digested: usize,
    boards: [String; 2],
    uploads: [Upload; 2],
    /// Records that have crossed the network, either way.
    traffic: usize,
    is_full: bool,
}

impl Vault {
    fn answer(&mut self, seat: usize, mut exchange: Exchange) -> Result<Page, Refusal> {
        exchange.check_size()?;
        if let Some(piece) = exchange.piece.take() {
            exchange.records.extend(self.uploads[seat].add(piece)?);
        }
        if self.is_full && !exchange.records.is_empty() {
            return Err(Refusal::VaultFull);
        }
        let (after, mut bytes) = ((exchange.after as usize).min(self.records.len()), 0);
        let fits = |record: &&Record| {
            bytes += record.bytes();
            bytes <= PAGE_BYTES || bytes == record.bytes()
        };
        let records: Vec<_> = self.records[after..].iter().take_while(fits).cloned().collect();
        let reached = Some(after + records.len()).filter(|&reached| reached < self.records.len());
        self.traffic += records.len() + exchange.records.len();
        self.records.extend(exchange.records.into_iter().filter(|new| self.ids.insert(new.id)));
        self.boards[seat] = exchange.boards;
        let (total, boards) = (self.records.len(), vec![self.boards[1 - seat].clone()]);
        let (reached, total) = (reached.unwrap_or(total) as u32, total as u32);
        self.records[self.digested..].iter().for_each(|record| self.digest.add(record.id));
        self.digested = self.records.len();
        Ok(Page { records, reached, total, boards, digest: self.digest })
    }

    /// Launches the app, and serves it until it has nothing more to ask.
    fn visit(&mut self, seat: usize, device: &mut Device) -> u32 {
        let socket = connect(device);
        self.serve(seat, device, socket);
        socket
    }

    fn serve(&mut self, seat: usize, device: &mut Device, socket: u32) {
        loop {
            device.wait(100);
            let asked = device.asked();
            if asked.is_empty() {
                return;
            }
            for (id, request) in asked {
                if let Request::Sync(exchange) = request {
                    let answer = self.answer(seat, exchange);
                    let refusal = |code| ServerMessage::Refused { id: Some(id), code };
                    let page = |page| ServerMessage::Page { id, page };
                    device.receive(socket, answer.map_or_else(refusal, page));
                }
                device.receive(socket, ServerMessage::Done { id });
            }
        }
    }
}

fn connect(device: &mut Device) -> u32 {
    device.network.clear();
    device.restart();
    let socket = device.be_welcomed();
    let linked = Linked { vault: Seed(7), has_key: true, devices: Vec::new() };
    device.receive(socket, ServerMessage::Linked(linked));
    socket
}

/// A device that has opted in, and is offline.
fn linked(time: &str) -> Device {
    let mut device = agreed(Route::Numble);
    device.be_welcomed();
    device.online(Event::Devices(devices::Event::MakeKey));
    device.set_clock(time);
    device.restart();
    device
}

fn pair() -> (Vault, [Device; 2]) {
    let (mut vault, mut devices) =
        (Vault::default(), ["2026-12-21 09:00", "2026-12-21 09:07"].map(linked));
    for (seat, device) in devices.iter_mut().enumerate() {
        vault.visit(seat, device);
    }
    (vault, devices)
}

fn standing(device: &Device) -> Option<SyncStatus> {
    device.view.online.devices.standing
}

#[test]
fn a_device_is_not_up_to_date_while_another_has_yet_to_send_its_history() {
    let (mut vault, [mut old, mut new]) = (Vault::default(), [CHRISTMAS; 2].map(linked));
    old.log += &runs(2_000);
    let socket = connect(&mut old);
    for (id, request) in old.asked() {
        let Request::Sync(exchange) = request else { continue };
        old.receive(socket, ServerMessage::Page { id, page: vault.answer(0, exchange).unwrap() });
    }
    let games = vault.records.len() as u32;
    assert!((1..2_000).contains(&games));

    let mut visit_with_both_listed = |vault: &mut Vault| {
        let socket = connect(&mut new);
        let device = |id| mikla_core::online::Device {
            id: DeviceId(id),
            platform: Platform::Linux,
            seen_ms: 0,
            online: true,
            you: id == 1,
            browser: None,
        };
        let devices = vec![device(0), device(1)];
        new.receive(
            socket,
            ServerMessage::Linked(Linked { vault: Seed(7), has_key: true, devices }),
        );
        vault.serve(1, &mut new, socket);
        standing(&new)
    };
    assert_eq!(visit_with_both_listed(&mut vault), Some(SyncStatus::AwaitingDevice { games }));
    vault.visit(0, &mut old);
    assert_eq!(visit_with_both_listed(&mut vault), Some(SyncStatus::InStep { games: 2_000 }));
}

/// A log of Lingo runs, which need no puzzle of their own.
fn runs(count: u64) -> String {
    let run = r#"{"earlier":[],"current":{"answer":"skola","guesses":["skola"]}}"#;
    let line = |id| {
        let id = Seed(id);
        format!(r#"{{"id":"{id}","unix_ms":1,"date":"2026-01-01","play":{{"lingo":{run}}}}}"#)
            + "\n"
    };
    (0..count).map(line).collect()
}

#[test]
fn no_game_is_sent_on_the_server_s_word_alone() {
    let mut device = agreed(Route::Numble);
    device.be_welcomed();
    device.win();
    connect(&mut device);
    device.wait(1_000);
    assert_eq!(device.asked(), []);
    device.online(Event::Devices(devices::Event::MakeKey));
    assert!(device.asked().iter().any(|(_, request)| matches!(request, Request::Sync(_))));
}

#[test]
fn offline_play_on_two_devices_merges_with_nothing_lost_or_counted_twice() {
    let (mut vault, [mut a, mut b]) = pair();
    a.win_on("2026-12-23 09:00");
    b.win_on("2026-12-24 09:00");
    b.win_on("2026-12-25 18:00");
    a.set_clock("2026-12-25 09:00");
    a.restart();
    a.guess(MISSES[0]);
    a.win();
    for _ in 0..2 {
        vault.visit(0, &mut a);
        vault.visit(1, &mut b);
    }
    for device in [&a, &b] {
        assert_eq!((device.streaks(), device.results_logged()), ((3, 3), 4));
        assert_eq!(device.marked_rows(), 2, "the earlier finish counts");
        assert_eq!(standing(device), Some(SyncStatus::InStep { games: 4 }));
    }
    assert_eq!(a.about().statistics, b.about().statistics);
    assert_eq!(vault.traffic, 8);
}

#[test]
fn the_open_daily_follows_the_player_and_one_new_game_needs_no_full_merge() {
    let (mut vault, [mut a, mut b]) = pair();
    a.set_clock("2026-12-25 09:00");
    b.set_clock("2026-12-25 09:07");
    a.guess(MISSES[0]);
    let socket = vault.visit(0, &mut a);
    vault.visit(1, &mut b);
    assert_eq!((b.marked_rows(), b.row(0).as_str()), (1, MISSES[0]));
    b.win();
    vault.visit(1, &mut b);

    // No effect is carried out, so nothing can come of work in the background.
    a.is_slow = true;
    a.receive(socket, ServerMessage::VaultChanged);
    a.wait(100);
    while a.network.is_empty() && a.carry_out_one_effect() {}
    let Some((id, Request::Sync(exchange))) = a.asked().pop() else { panic!("no exchange") };
    a.receive(socket, ServerMessage::Page { id, page: vault.answer(0, exchange).unwrap() });
    a.receive(socket, ServerMessage::Done { id });
    assert_eq!(standing(&a), Some(SyncStatus::InStep { games: 1 }));
    while a.carry_out_one_effect() {}
    assert_eq!((a.marked_rows(), a.streaks()), (2, (1, 1)));
}

#[test]
fn a_lost_answer_a_lost_log_and_a_restored_server_are_made_good() {
    let (mut vault, [mut a, _]) = pair();
    a.win_on("2026-12-22 09:00");
    connect(&mut a);
    let Some((_, Request::Sync(exchange))) = a.asked().pop() else { panic!("no exchange") };
    vault.answer(0, exchange).unwrap();
    vault.visit(0, &mut a);
    assert_eq!((vault.records.len(), a.results_logged()), (1, 1));

    a.log = Log::header();
    vault.visit(0, &mut a);
    assert_eq!(a.results_logged(), 1);

    let mut restored = Vault::default();
    restored.visit(0, &mut a);
    assert_eq!(restored.records, vault.records);
}

#[test]
fn imported_games_are_sent_too_however_many() {
    for count in [3, 300] {
        let (mut vault, [mut a, _]) = pair();
        let mut other = Device::new("2026-12-25 09:00", Route::Home);
        other.log += &runs(count);
        other.restart();
        a.import(&other.export());
        vault.visit(0, &mut a);
        assert_eq!([vault.records.len(), vault.traffic], [count as usize; 2]);
    }
}

#[test]
fn the_longest_run_that_the_rules_allow_crosses_among_short_ones() {
    let letters = ['ā', 'č', 'ē', 'ģ', 'ī', 'ķ', 'ļ', 'ņ'];
    let word = |n: usize| String::from_iter((0..9).map(|place| letters[n >> (3 * place) & 7]));
    let game = |n: usize| {
        let last = word(if n < 5_000 { n } else { 9_999 });
        let guesses = Vec::from_iter((9_000..9_005).map(word).chain([last]));
        serde_json::json!({"answer": word(n), "guesses": guesses})
    };
    let run = serde_json::json!({"earlier": Vec::from_iter((0..5_002).map(game)), "current": game(5_002)});
    let short = r#"{"earlier":[],"current":{"answer":"skola","guesses":["skola"]}}"#;
    let (mut vault, [mut a, mut b]) = (Vault::default(), ["2026-12-25 09:00"; 2].map(linked));
    for (id, line) in runs(4).lines().enumerate() {
        let is_long = id == 1 || id == 2;
        a.log += &if is_long { line.replace(short, &run.to_string()) } else { line.into() };
        a.log += "\n";
    }
    vault.visit(0, &mut a);
    vault.visit(1, &mut b);
    assert_eq!((b.results_logged(), vault.traffic), (4, 8));
    assert!(vault.records[1].bytes() > 900_000);
    assert_eq!([&a, &b].map(standing), [Some(SyncStatus::InStep { games: 4 }); 2]);
}

#[test]
fn a_bad_record_or_a_full_vault_holds_up_nothing_else() {
    let (mut vault, [mut a, mut b]) = pair();
    a.win_on("2026-12-22 09:00");
    vault.visit(0, &mut a);
    let body =
        vault.records[0].body.replace(&vault.records[0].id.to_string(), &Seed(1).to_string());
    let impossible = body.replace(r#""daily":356"#, r#""daily":355"#);
    assert_ne!(impossible, body);
    vault.records.push(Record { id: Seed(1), body: impossible });
    vault.records.push(Record { id: Seed(2), body: "{".into() });
    vault.visit(0, &mut a);
    assert_eq!((a.results_logged(), standing(&a)), (1, Some(SyncStatus::Partial)));

    vault.is_full = true;
    b.win_on("2026-12-23 09:00");
    vault.visit(1, &mut b);
    assert_eq!((b.streaks(), standing(&b)), ((2, 2), Some(SyncStatus::Full)));
}

#[test]
fn a_hundred_thousand_results_cross_once_each_way_and_leave_the_save_small() {
    let (mut vault, [mut a, mut b]) = (Vault::default(), ["2026-12-25 09:00"; 2].map(linked));
    a.log += &runs(100_000);
    vault.visit(0, &mut a);
    vault.visit(1, &mut b);
    assert_eq!((b.results_logged(), vault.traffic), (100_000, 200_000));
    assert_eq!(standing(&b), Some(SyncStatus::InStep { games: 100_000 }));
    assert!(b.save["online"].to_string().len() < 1_000);

    let socket = connect(&mut b);
    b.send(app::Event::Open(Route::Numble));
    b.win();
    vault.serve(1, &mut b, socket);
    assert_eq!(vault.traffic, 200_001);
}

#[test]
fn a_long_history_goes_in_full_pages_with_a_pause_between_them() {
    let mut device = linked("2026-12-25 09:00");
    device.log = Log::header() + &runs(1_000);
    let (socket, mut vault) = (connect(&mut device), Vault::default());
    let mut next_exchange = |device: &mut Device| {
        let sync =
            |(id, request)| if let Request::Sync(sync) = request { Some((id, sync)) } else { None };
        let (id, exchange) = device.asked().into_iter().find_map(sync)?;
        let (records, page) = (exchange.records.len(), vault.answer(0, exchange).ok()?);
        device.receive(socket, ServerMessage::Page { id, page });
        device.receive(socket, ServerMessage::Done { id });
        Some(records)
    };
    assert!(next_exchange(&mut device) > Some(200));
    device.wait(99);
    assert_eq!((next_exchange(&mut device), standing(&device)), (None, Some(SyncStatus::Syncing)));
    device.wait(1);
    assert!(next_exchange(&mut device) > Some(200));
}

#[test]
fn a_refused_exchange_is_made_again_after_five_seconds() {
    let (_, [mut device, _]) = pair();
    let socket = connect(&mut device);
    let is_sync = |(_, request): &(u32, Request)| matches!(request, Request::Sync(_));
    let id = device.asked().into_iter().find(is_sync).map(|(id, _)| id);
    device.receive(socket, ServerMessage::Refused { id, code: Refusal::Unavailable });
    device.wait(4_999);
    assert!(!device.asked().iter().any(is_sync));
    device.wait(1);
    assert!(device.asked().iter().any(is_sync));
}

#[test]
fn practice_and_finished_boards_stay_on_their_device() {
    let (mut vault, [mut device, _]) = pair();
    device.win();
    device.press(app::numble::Event::Play(Variant::Easy));
    vault.visit(0, &mut device);
    assert_eq!(vault.boards[0], "[]");
}

#[test]
fn a_device_that_was_unlinked_says_so_and_stops_syncing() {
    let (_, [mut device, _]) = pair();
    device.restart();
    device.refuse_token(Some(Removal::Unlinked));
    device.online(Event::Agree);
    device.be_welcomed();
    connect(&mut device);
    assert_eq!((device.view.online.devices.was_unlinked, standing(&device)), (true, None));
}

#[test]
fn a_game_from_the_future_counts_for_nothing_until_its_day() {
    let (mut vault, [mut a, mut b]) = pair();
    a.win_on("2026-12-28 09:00");
    vault.visit(0, &mut a);
    vault.visit(1, &mut b);
    assert_eq!((b.streaks(), standing(&b)), ((0, 0), Some(SyncStatus::Partial)));
    b.set_clock("2026-12-28 10:00");
    vault.visit(1, &mut b);
    assert_eq!((b.streaks(), standing(&b)), ((1, 1), Some(SyncStatus::InStep { games: 1 })));
}

#[test]
fn a_lesson_s_changes_reach_the_other_device_and_none_is_lost() {
    let (mut vault, mut devices) = pair();
    let mut sync = |devices: &mut [Device; 2]| {
        for seat in [0, 1, 0] {
            vault.visit(seat, &mut devices[seat]);
        }
        assert_eq!(devices[0].lesson_names(), devices[1].lesson_names());
        devices[0].lesson_names()
    };
    ["a", "b", "c", "d"].iter().for_each(|name| devices[0].keep_lesson(name, None));
    assert_eq!(sync(&mut devices), ["a", "b", "c", "d"]);

    // Its clock is wrong, and its changes seem older than what they change.
    devices[1].set_clock("2020-01-01 09:00");
    devices[1].keep_lesson("a2", Some("a"));
    devices[1].delete_lesson("b");
    devices[1].keep_lesson("c2", Some("c"));
    devices[1].keep_lesson("d2", Some("d"));
    devices[1].set_clock(CHRISTMAS);
    devices[0].keep_lesson("c3", Some("c"));
    devices[0].delete_lesson("d");
    assert_eq!(sync(&mut devices), ["a2", "c2", "c3", "d2"]);
}
