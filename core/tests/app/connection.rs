//! How things stand with the server, as the player is shown them.

use mikla_core::{
    app::{
        Route,
        online::{Event, Status},
    },
    online::{
        Command, Leaderboard, LeaderboardId, Probe, Refusal, Report, Standings,
        together::Update,
        wire::{Request, ServerMessage},
    },
};

use crate::{
    device::Device,
    numble::CHRISTMAS,
    online::{agreed, connected},
};

#[test]
fn the_status_names_why_there_is_no_online_play() {
    assert_eq!(Device::new(CHRISTMAS, Route::Home).view.online.status, Status::NoServer);
    for (code, status) in [
        (Refusal::Replaced, Status::Replaced),
        (Refusal::UpdateRequired, Status::UpdateRequired),
        (Refusal::ServerFull, Status::ServerFull),
        (Refusal::TooManyPlayers, Status::Crowded),
        (Refusal::TooManyRequests, Status::Crowded),
        (Refusal::Unavailable, Status::Retrying),
    ] {
        let (mut device, socket) = connected(Route::Home);
        device.receive(socket, ServerMessage::Refused { id: None, code });
        assert_eq!(device.view.online.status, status);
    }
}

#[test]
fn a_lost_connection_comes_back_by_itself_and_reports_the_dailies_again() {
    let (mut device, mut socket) = connected(Route::Numble);
    device.win();
    for _ in 0..2 {
        device.report(Report::Lost { id: socket }.into());
        device.wait(5_000);
        socket = device.be_welcomed();
        let update =
            Box::new(mikla_core::online::together::Update::Memberships(Default::default()));
        device.receive(socket, ServerMessage::Update { now_ms: 0, update });
        assert!(matches!(device.requests()[..], [Request::Dailies(_)]));
    }
}

#[test]
fn a_test_s_result_belongs_to_the_address_that_was_tested() {
    let mut device = Device::new(CHRISTMAS, Route::Home);
    device.online(Event::SetAddress("a.example".into()));
    device.online(Event::Test);
    let Some(Command::Request { id, .. }) = device.network.pop() else { panic!("no test") };
    let body = r#"{"code":"server_full","message":""}"#.into();
    device.report(Report::Answered { id, status: 503, body }.into());
    device.online(Event::Agree);
    assert_eq!(device.view.online.test, Some(Probe::Refused(Refusal::ServerFull)));
    device.online(Event::SetAddress("b.example".into()));
    assert_eq!(device.view.online.test, Some(Probe::Testing));
}

#[test]
fn a_mistyped_address_does_not_test_the_last_good_one() {
    let mut device = agreed(Route::Home);
    device.network.clear();
    device.online(Event::SetAddress("two words".into()));
    device.online(Event::Test);
    assert_eq!(device.network, []);
}

#[test]
fn only_a_watched_leaderboard_is_shown_and_each_as_it_was_last_sent() {
    let (mut device, socket) = connected(Route::Home);
    let ranking = |players| Standings::Table { top: Vec::new(), own: None, players };
    let ranked = "lingo-ranked".parse().unwrap();
    device.online(Event::Watch(vec![ranked, LeaderboardId::Streak]));
    let solo = "lingo-5".parse().unwrap();
    for (board, players) in [(ranked, 1), (LeaderboardId::Streak, 2), (ranked, 3), (solo, 4)] {
        let standings = ranking(players);
        let update = Update::Leaderboard(Leaderboard { board, standings }).into();
        device.receive(socket, ServerMessage::Update { now_ms: 0, update });
    }
    assert_eq!(
        [ranked, LeaderboardId::Streak, solo].map(|board| device.view.online.standings(board)),
        [Some(&ranking(3)), Some(&ranking(2)), None]
    );
}
