//! An app whose host adds each screen, and online play, only when it is missing.

use mikla_core::{
    app::{Cue, Event, Missing, Part, Route, Screen, lingo, numble, online},
    numble::Variant,
    online::{Command, Probe, Refusal, SessionEvent, wire::Request},
    puzzle::Source,
};

use crate::{
    device::Device,
    numble::christmas,
    online::connected,
    versus::{new_match, shown},
};

#[test]
fn home_is_the_same_with_no_game_added() {
    let mut device = christmas();
    device.win();
    device.send(Event::Open(Route::Home));
    let home = device.view.screen.clone();
    device.restart_without_parts();
    device.add(Part::home());
    assert_eq!((device.missing(), &device.view.screen), (None, &home));
}

#[test]
fn a_game_opens_when_it_is_added_as_it_would_have_at_once() {
    for (route, part) in [
        (Route::Numble, Part::numble()),
        (Route::Bubble, Part::bubble()),
        (Route::Lingo, Part::lingo()),
    ] {
        let mut device = Device::new("2026-12-25 09:00", route);
        device.send(Event::Open(Route::Home));
        let mut whole = Device::new("2026-12-25 09:00", Route::Home);
        whole.save = device.save.clone();
        whole.restart();
        whole.send(Event::Open(route));

        device.restart_without_parts();
        device.send(Event::Open(route));
        assert_eq!(device.missing(), Some(Missing::Screen(route)));
        assert_eq!(device.view.screen, Screen::Loading(route));
        [part, Part::words()].into_iter().for_each(|part| device.add(part));
        assert_eq!((device.missing(), &device.view.screen), (None, &whole.view.screen));
    }
}

#[test]
fn a_link_waits_for_its_game_until_the_player_opens_something_else() {
    let mut device = Device::new("2026-12-25 09:00", Route::Home);
    device.restart_without_parts();
    device.add(Part::home());
    device.follow("mikla://lingo");
    assert_eq!(device.missing(), Some(Missing::Screen(Route::Lingo)));
    device.send(Event::Open(Route::Home));
    assert_eq!(device.missing(), None);

    device.follow("mikla://numble/YS0P-YS0S");
    assert_eq!(device.missing(), Some(Missing::Screen(Route::Numble)));
    device.add(Part::numble());
    assert_eq!(device.source(), Source::Challenge);
}

#[test]
fn leaving_numble_returns_it_to_the_daily_even_if_it_was_never_added() {
    let mut device = christmas();
    device.press(numble::Event::Play(Variant::Easy));
    device.restart_without_parts();
    device.send(Event::Open(Route::Home));
    device.send(Event::Open(Route::Numble));
    device.add(Part::numble());
    assert_eq!(device.source(), Source::Daily);
}

#[test]
fn a_match_that_is_found_while_lingo_is_missing_is_shown_and_announced() {
    let (mut device, _) = connected(Route::Home);
    device.restart_without_parts();
    device.add(Part::home());
    assert_eq!(device.missing(), Some(Missing::Online));
    device.add(Part::online());
    let socket = device.be_welcomed();
    device.receive(socket, shown(&new_match()));
    assert_eq!(device.missing(), Some(Missing::Screen(Route::Lingo)));
    device.add(Part::lingo());
    assert!(device.versus().board.is_none());
    assert_eq!(device.cues, [lingo::Cue::InMatch(SessionEvent::Matched).into()]);
}

#[test]
fn a_request_waits_for_online_play_if_the_player_has_agreed() {
    let (mut device, _) = connected(Route::Lingo);
    device.restart_without_parts();
    [Part::lingo(), Part::words()].into_iter().for_each(|part| device.add(part));
    device.in_lingo(lingo::Event::Seek(lingo::Seek::Ranked));
    device.add(Part::online());
    device.be_welcomed();
    assert!(device.requests().contains(&Request::Queue(device.view.words)));
}

#[test]
fn leaving_lingo_cancels_a_search_that_waits_for_online_play() {
    let (mut device, _) = connected(Route::Lingo);
    device.restart_without_parts();
    [Part::lingo(), Part::words()].into_iter().for_each(|part| device.add(part));
    device.in_lingo(lingo::Event::Seek(lingo::Seek::Ranked));
    device.send(Event::Open(Route::Home));
    device.add(Part::online());
    device.be_welcomed();
    let requests = device.requests();
    assert!(
        requests.contains(&Request::Cancel)
            && !requests.iter().any(|it| matches!(it, Request::Queue(_)))
    );
}

#[test]
fn without_agreement_only_a_test_of_the_server_needs_online_play() {
    let mut device = Device::new("2026-12-25 09:00", Route::Lingo);
    device.restart_without_parts();
    [Part::lingo(), Part::words()].into_iter().for_each(|part| device.add(part));
    device.online(online::Event::SetAddress("a.example".into()));
    device.in_lingo(lingo::Event::Seek(lingo::Seek::Ranked));
    assert_eq!(device.cues, [Cue::Lingo(lingo::Cue::Refused(Refusal::Unavailable))]);
    assert_eq!(device.missing(), None);

    device.online(online::Event::Test);
    assert_eq!(
        (device.missing(), device.view.online.test),
        (Some(Missing::Online), Some(Probe::Testing))
    );
    device.add(Part::online());
    assert!(matches!(device.network[..], [Command::Request { token: None, .. }]));
}
