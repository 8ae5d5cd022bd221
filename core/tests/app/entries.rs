//! Number Bubble's rounds on the leaderboard. The test plays the server's part.

use mikla_core::{
    Seed,
    app::{
        Route,
        bubble::{Check, Event},
    },
    bubble::{Level, Round},
    online::{
        Refusal,
        wire::{Request, ServerMessage},
    },
};

use crate::{bubble::COUNTDOWN_MS, device::Device, online::connected};

const SEED: Seed = Seed(7);

/// An easy round that has just begun, for which the server dealt a grid of `level`.
fn dealt(level: Level) -> (Device, u32) {
    let (mut device, socket) = connected(Route::Bubble);
    device.bubble(Event::Start(Level::Easy));
    let [(id, Request::BubbleSeed(Level::Easy))] = device.asked()[..] else { panic!("no ask") };
    device.receive(socket, ServerMessage::BubbleSeed { id, level, seed: SEED });
    device.wait(COUNTDOWN_MS);
    (device, socket)
}

#[test]
fn a_win_on_the_server_s_grid_is_sent_and_its_check_is_shown() {
    for (refusal, check) in [(None, Check::Counted), (Some(Refusal::Implausible), Check::Refused)] {
        let (mut device, socket) = dealt(Level::Easy);
        assert_eq!(device.grid().cells, Round::new(Level::Easy, SEED).cells());
        device.pop_all(100);
        assert_eq!(device.scorecard().check, Some(Check::Waiting));
        let [(id, Request::BubbleFinish { seed: SEED, .. })] = device.asked()[..] else {
            panic!("the win was not sent")
        };
        let refused = |code| ServerMessage::Refused { id: Some(id), code };
        device.receive(socket, refusal.map_or(ServerMessage::Done { id }, refused));
        assert_eq!(device.scorecard().check, Some(check));
    }
}

#[test]
fn the_countdown_waits_five_seconds_for_a_seed_and_a_round_without_one_says_so() {
    for (stall_ms, check) in [(5_300, Check::Waiting), (7_500, Check::Refused)] {
        let (mut device, socket) = connected(Route::Bubble);
        device.bubble(Event::Start(Level::Easy));
        let [(id, Request::BubbleSeed(level))] = device.asked()[..] else { panic!("no ask") };
        device.wait(stall_ms);
        device.receive(socket, ServerMessage::BubbleSeed { id, level, seed: SEED });
        device.wait(600);
        device.pop_all(100);
        assert_eq!(device.scorecard().check, Some(check));
    }
}

#[test]
fn a_paused_round_a_grid_of_another_level_and_the_daily_are_not_entered() {
    let (mut paused, _) = dealt(Level::Easy);
    paused.asked();
    [Event::Pause, Event::Resume].into_iter().for_each(|event| paused.bubble(event));
    let (mut daily, _) = connected(Route::Bubble);
    daily.begin(Event::Daily);
    for mut device in [paused, dealt(Level::Hard).0, daily] {
        device.pop_all(100);
        assert_eq!((device.scorecard().check, device.requests()), (None, vec![]));
    }
}
