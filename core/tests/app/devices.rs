//! Linking devices. The test plays the server's part.

use mikla_core::{
    Seed,
    app::{
        self, Route,
        online::{
            self, Status,
            devices::{Cue, Event},
        },
    },
    lingo::NameNumber,
    online::{
        Command, Refusal, Report, Secret, ShownSecret,
        wire::{Request, ServerMessage},
    },
    texts::Language,
};

use crate::{device::Device, online::connected};

impl Device {
    fn devices(&mut self, event: Event) {
        self.online(online::Event::Devices(event));
    }

    /// Types a code, and gives the id of the request that it makes.
    fn enter_code(&mut self) -> u32 {
        self.devices(Event::Link("bc23 dfgh".into()));
        let [(id, Request::Link { .. })] = self.asked()[..] else { panic!("no link") };
        id
    }
}

#[test]
fn a_code_shows_for_ten_minutes_or_until_it_is_used_and_a_key_until_it_is_hidden() {
    let (code, key) = (Secret::code(Seed(1)), Secret::key([Seed(1); 3]));
    for (secret, until_ms) in [(code, Some(601_000)), (key, None)] {
        let (mut device, socket) = connected(Route::Home);
        device.wait(1_000);
        device.receive(socket, ServerMessage::Secret(secret.clone()));
        device.devices(Event::CopySecret(secret.clone()));
        assert_eq!(device.clipboard, Some(secret.to_string()));
        assert_eq!(device.view.online.devices.secrets, [ShownSecret { secret, until_ms }]);
        device.receive(socket, ServerMessage::CodeUsed);
        assert_eq!(device.view.online.devices.secrets.is_empty(), until_ms.is_some());
        assert_eq!(device.cues.contains(&Cue::Linked.into()), until_ms.is_some());
    }
}

#[test]
fn a_link_code_leaves_a_recovery_key_on_screen() {
    let (mut device, socket) = connected(Route::Home);
    let [key, first, second] =
        [Secret::key([Seed(1); 3]), Secret::code(Seed(1)), Secret::code(Seed(2))];
    let shown = |device: &Device| {
        Vec::from_iter(device.view.online.devices.secrets.iter().map(|it| it.secret.clone()))
    };
    for secret in [&key, &first, &second] {
        device.receive(socket, ServerMessage::Secret(secret.clone()));
    }
    assert_eq!(shown(&device), [second.clone(), key.clone()]);
    device.devices(Event::HideSecret(second));
    assert_eq!(shown(&device), [key]);
}

#[test]
fn a_scanned_code_is_refused_aloud_while_the_server_is_out_of_reach_and_its_page_stays() {
    let (mut device, socket) = connected(Route::Home);
    device.report(Report::Lost { id: socket }.into());
    device.send(app::Event::Link("https://a.example/together?code=BC23DFGH".into()));
    device.send(app::Event::Together(app::together::Event::Accept { nickname: String::new() }));
    assert_eq!(device.cues, [app::Cue::from(Cue::Refused(Refusal::Unavailable))]);
    assert!(matches!(device.together().page, app::together::Page::Invitation(_)));
}

#[test]
fn a_linked_device_comes_back_as_the_other_player() {
    let (mut device, socket) = connected(Route::Home);
    let id = device.enter_code();
    assert!(device.view.online.devices.is_busy);
    device.receive(socket, ServerMessage::Done { id });
    assert_eq!(device.cues, [app::Cue::from(Cue::Linked)]);
    assert_eq!(device.view.online.status, Status::Connecting);
    assert!(matches!(device.network[..], [Command::Close { .. }, Command::Open { .. }]));
}

#[test]
fn a_wrong_code_is_refused_in_settings_and_not_in_lingo() {
    let (mut device, socket) = connected(Route::Home);
    let (id, code) = (Some(device.enter_code()), Refusal::UnknownCode);
    device.receive(socket, ServerMessage::Refused { id, code });
    assert_eq!(device.cues, [app::Cue::from(Cue::Refused(code))]);
    assert!(!device.view.online.devices.is_busy);
}

#[test]
fn a_new_device_joins_by_a_code_without_becoming_a_player_of_its_own() {
    for (status, body, is_agreed) in [
        (404, r#"{"code": "unknown_code", "message": ""}"#, false),
        (201, r#"{"token": "linked"}"#, true),
    ] {
        let mut device = Device::new("2026-12-25 09:00", Route::Home);
        device.online(online::Event::SetAddress("a.example".into()));
        device.devices(Event::Link("bc23 dfgh".into()));
        let Some(Command::Request { id, token, .. }) = device.network.pop() else {
            panic!("no request")
        };
        assert_eq!(token.unwrap().0.parse::<Secret>(), "BC23DFGH".parse());
        device.report(Report::Answered { id, status, body: body.into() }.into());
        assert_eq!(device.view.online.status != Status::NotAgreed, is_agreed);
        assert_eq!(device.cues.contains(&Cue::Refused(Refusal::UnknownCode).into()), !is_agreed);
    }
}

#[test]
fn a_name_is_drawn_in_the_app_s_language_and_kept_on_going_online() {
    let mut device = Device::new("2026-12-25 09:00", Route::Home);
    let mut draw = |code| {
        let language = Language::all().find(|language| language.code() == code);
        device.send(app::Event::Set(app::Setting::Language(language)));
        device.online(online::Event::DrawName);
        NameNumber::of(device.view.online.name.as_ref().unwrap()).unwrap().0
    };
    let (latvian, english) = (draw("lv"), draw("en"));
    assert!(latvian < 2_000_000 && english >= 2_000_000);
    device.online(online::Event::SetAddress("a.example".into()));
    device.online(online::Event::Agree);
    let Some(Command::Request { url, .. }) = device.network.pop() else { panic!("no request") };
    assert!(url.ends_with(&format!("/v1/players?name={english}")), "{url}");
}
