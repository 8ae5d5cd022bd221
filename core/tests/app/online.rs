//! Consent and tokens. The test plays the server's part.

use std::mem::take;

use mikla_core::{
    app::{
        self, Route,
        online::{Event, Status},
        together,
    },
    lingo::WordLanguage,
    numble::PuzzleNumber,
    online::{
        BadAddress, Command, DatabaseId, Lobby, Method, Player, Rating, Report, RunView, Token,
        together::Update,
        wire::{ClientMessage, Request, ServerMessage},
    },
};

use crate::device::Device;

impl Device {
    pub fn online(&mut self, event: Event) {
        self.send(app::Event::Online(event));
    }

    /// Answers a registration, if one is asked for, then the socket. Returns the socket's id.
    pub fn be_welcomed(&mut self) -> u32 {
        self.be_welcomed_with(None)
    }

    pub fn be_welcomed_with(&mut self, run: Option<RunView>) -> u32 {
        if let Some(Command::Request { id, url, .. }) = self.network.last().cloned() {
            let url = url.split('?').next().expect("a path");
            let body = format!(r#"{{"token": "for {url} in {}"}}"#, self.database);
            self.report(Report::Answered { id, status: 201, body }.into());
        }
        let Some(Command::Open { id, .. }) = self.network.pop() else { panic!("no socket") };
        self.network.clear();
        self.report(Report::Opened { id }.into());
        let player = Player::named("Čaklā Vāvere".into());
        let (lobby, database) = (Lobby::Idle, DatabaseId(self.database.into()));
        self.receive(
            id,
            ServerMessage::Welcome {
                now_ms: 0,
                player,
                lobby,
                game: None,
                run,
                database,
                push_key: self.push_key.clone(),
            },
        );
        id
    }

    pub fn change_server(&mut self, address: &str) {
        self.online(Event::SetAddress(address.into()));
        self.answer_probe();
    }

    pub fn answer_probe(&mut self) {
        let Some(Command::Request { id, .. }) = self.network.pop() else { panic!("no probe") };
        let body = format!(r#"{{"protocol": {}}}"#, mikla_core::online::wire::PROTOCOL);
        self.report(Report::Answered { id, status: 200, body }.into());
    }

    pub fn receive(&mut self, id: u32, message: ServerMessage) {
        self.report(Report::Received { id, text: message.to_json() }.into());
    }

    fn said(&mut self) -> Vec<ClientMessage> {
        let message = |command| match command {
            Command::Send { text, .. } => ClientMessage::parse(&text).ok(),
            _ => None,
        };
        take(&mut self.network).into_iter().filter_map(message).collect()
    }

    /// The requests made since the last call, with their ids.
    pub fn asked(&mut self) -> Vec<(u32, Request)> {
        let request = |message| match message {
            ClientMessage::Ask { id, request } => Some((id, request)),
            _ => None,
        };
        self.said().into_iter().filter_map(request).collect()
    }

    pub fn requests(&mut self) -> Vec<Request> {
        self.asked().into_iter().map(|(_, request)| request).collect()
    }

    pub fn greeting_token(&mut self) -> String {
        self.be_welcomed();
        match self.said().remove(0) {
            ClientMessage::Hello { token: Token(token), .. } => token,
            other => panic!("{other:?}"),
        }
    }
}

pub fn agreed(route: Route) -> Device {
    let mut device = Device::new("2026-12-25 09:00", route);
    device.online(Event::SetAddress("a.example".into()));
    device.online(Event::Agree);
    device
}

/// Online, with the socket's id and nothing left unanswered.
pub fn connected(route: Route) -> (Device, u32) {
    let mut device = agreed(route);
    let socket = device.be_welcomed();
    for (id, _) in device.asked() {
        device.receive(socket, ServerMessage::Done { id });
    }
    (device, socket)
}

#[test]
fn nothing_is_sent_until_the_player_agrees() {
    let mut device = Device::new("2026-12-25 09:00", Route::Numble);
    device.servers.built_in = "built.example".parse().ok();
    device.restart();
    device.win();
    device.send(app::Event::Open(Route::Bubble));
    device.send(app::Event::Bubble(app::bubble::Event::Start(mikla_core::bubble::Level::Easy)));
    device.online(Event::Retry);
    device.wait(120_000);
    assert_eq!((device.view.online.status, &device.network[..]), (Status::NotAgreed, &[][..]));
    device.online(Event::Agree);
    let socket = device.be_welcomed();
    let update = Box::new(Update::Memberships(Default::default()));
    device.receive(socket, ServerMessage::Update { now_ms: 0, update });
    assert!(matches!(device.asked()[..], [(_, Request::Dailies(_))]));
}

#[test]
fn each_server_has_its_own_agreement_and_its_own_token() {
    let mut device = agreed(Route::Home);
    assert!(device.greeting_token().contains("a.example"));
    device.change_server("b.example");
    assert!(matches!(take(&mut device.network)[..], [Command::Close { .. }]));
    assert_eq!(device.view.online.status, Status::NotAgreed);
    device.online(Event::Agree);
    assert!(device.greeting_token().contains("b.example"));
    device.change_server("A.example/");
    device.network.clear();
    device.restart();
    assert!(matches!(device.network[..], [Command::Open { .. }]));
    assert!(device.greeting_token().contains("a.example"));
    assert!(!serde_json::to_string(&(&device.view, &device.cues)).unwrap().contains("for http"));
}

#[test]
fn the_flag_outranks_settings_and_is_agreement_for_one_launch() {
    let mut device = Device::new("2026-12-25 09:00", Route::Home);
    device.online(Event::SetAddress("flag.example".into()));
    device.online(Event::SetAddress("two words".into()));
    assert_eq!(device.view.online.bad_address, Some(BadAddress::Code));
    for flag in ["other.example", "flag.example"] {
        device.servers.flag = flag.parse().ok();
        device.relaunch();
        assert_eq!(device.network, []);
        device.send(app::Event::Painted);
        assert!(device.greeting_token().contains(flag));
    }
    device.servers.flag = None;
    device.restart();
    assert_eq!((device.view.online.status, device.network), (Status::NotAgreed, vec![]));
}

#[test]
fn a_deletion_outlasts_an_outage_a_new_address_and_a_restart() {
    let mut device = agreed(Route::Home);
    device.be_welcomed();
    device.online(Event::DeleteData);
    device.wait(60_000);
    assert_eq!(device.view.online.status, Status::Deleting);
    device.change_server("b.example");
    device.network.clear();
    device.restart();
    let [Command::Request { id, method: Method::Delete, token: Some(_), .. }] =
        take(&mut device.network)[..]
    else {
        panic!("no deletion")
    };
    device.report(Report::Answered { id, status: 204, body: String::new() }.into());
    device.wait(60_000);
    assert_eq!((device.view.online.status, &device.network[..]), (Status::NotAgreed, &[][..]));
    assert!(!device.save.to_string().contains("for http"));
}

#[test]
fn going_offline_keeps_the_player_and_deleting_does_not() {
    let (mut device, _) = connected(Route::Home);
    assert!(device.view.online.profile.is_some());
    device.online(Event::GoOffline);
    let online = &device.view.online;
    assert_eq!((online.status, online.is_registered), (Status::NotAgreed, true));
    assert_eq!(online.profile, None);

    // Agreeing again does not call a deletion off, and holds for the new player after it.
    device.online(Event::DeleteData);
    device.online(Event::Agree);
    let Some(Command::Request { id, method: Method::Delete, .. }) = device.network.pop() else {
        panic!("no deletion")
    };
    device.report(Report::Answered { id, status: 204, body: String::new() }.into());
    assert!(matches!(device.network.last(), Some(Command::Request { method: Method::Post, .. })));
}

#[test]
fn home_has_the_rating_of_the_chosen_words_offline() {
    let (mut device, socket) = connected(Route::Home);
    let rating = |rating| Rating { rating, wins: 1, losses: 1 };
    let ratings = [("en", 1016), ("lv", 984)]
        .map(|(code, n)| (code.parse::<WordLanguage>().unwrap(), rating(n)));
    device.receive(
        socket,
        ServerMessage::Player(Player { name: "Ezis".into(), ratings: ratings.into() }),
    );
    device.restart();
    for (language, expected) in ratings {
        device.send(app::Event::Set(app::Setting::Words(language)));
        let app::Screen::Home(home) = &device.view.screen else { panic!("not Home") };
        assert_eq!(home.lingo.rating, Some(expected.rating));
    }
}

#[test]
fn a_request_carries_the_chosen_language_and_the_player_s_own_date() {
    let (mut device, _) = connected(Route::Lingo);
    let english = "en".parse().unwrap();
    device.send(app::Event::Set(app::Setting::Words(english)));
    device.in_lingo(app::lingo::Event::Seek(app::lingo::Seek::Ranked));
    assert_eq!(device.requests(), [Request::Queue(english)]);

    device.send(app::Event::Open(Route::Together));
    let event = together::Event::Enter { text: "BC23DFG".into(), nickname: "Dad".into() };
    device.send(app::Event::Together(event));
    let (code, nickname) = ("BC23DFG".parse().unwrap(), "Dad".parse().ok());
    let join = Request::Join { code, nickname, today: PuzzleNumber::new(359) };
    assert_eq!(device.requests().last(), Some(&join));
}
