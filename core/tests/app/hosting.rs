//! Hosting and joining. The test plays the server's part, and the network's.

use std::mem::take;

use mikla_core::{
    app::{
        self, Route, Screen,
        hosting::{Effect, Event, Failure, Network, Plan, Report, Serving, Stage},
        online::{Event as Online, Status},
        reminder, together,
    },
    online::{
        self, Command, DatabaseId, Fingerprint, HostedStatus, Leaderboard, LeaderboardId,
        NearbyServer, Platform, Standings,
        together::{Memberships, PartyId, Update},
        wire::{PROTOCOL, Request, ServerMessage},
    },
    puzzle::Ruleset,
    texts::Language,
};
use serde_json::json;

use crate::device::Device;

impl Device {
    fn hosting(&mut self, event: Event) {
        self.send(app::Event::Hosting(event));
    }

    fn hear(&mut self, status: HostedStatus) {
        self.report(app::Report::Hosting(Report::Server(status)));
    }

    fn have_networks(&mut self, networks: &[(&str, [u8; 4])]) {
        let network =
            |&(name, ip): &(&str, [u8; 4])| Network { name: name.into(), address: ip.into() };
        self.report(app::Report::Hosting(Report::Networks(networks.iter().map(network).collect())));
    }

    fn serving(&self) -> &Serving {
        let Stage::Serving(serving) = &self.view.hosting.stage else { panic!("not serving") };
        serving
    }

    fn plan(&mut self) -> Plan {
        let Some(Effect::Serve(Some(plan))) = self.hosting_effects.pop() else { panic!("no plan") };
        plan
    }

    fn discover(&mut self, found_at: &str) {
        self.hosting(Event::Look(true));
        self.report(app::Report::Hosting(Report::Found(vec![NearbyServer {
            name: "Room 12".into(),
            database: DatabaseId("first".into()),
            address: "mikla-1234.local:7879".parse().expect("an address"),
            found_at: found_at.parse().expect("an address"),
        }])));
    }

    /// Answers the question that starts each attempt, which must carry nothing.
    fn introduce(&mut self, certificate: Option<&str>) {
        let Some(Command::Request { id, url, token: None, pin: None, .. }) = self.network.pop()
        else {
            panic!("no request without a token")
        };
        assert!(url.ends_with("/v1/about"), "{url}");
        self.network.clear();
        let body = json!({
            "protocol": PROTOCOL,
            "version": "0.1.0",
            "database": self.database,
            "certificate": certificate.map(fingerprint),
        });
        self.report(online::Report::Answered { id, status: 200, body: body.to_string() }.into());
    }

    /// The URL and the pin of the last request or socket.
    fn destination(&self) -> (&str, Option<Fingerprint>) {
        match self.network.last() {
            Some(Command::Request { url, pin, .. } | Command::Open { url, pin, .. }) => {
                (url.split('?').next().expect("a path"), pin.clone())
            }
            other => panic!("{other:?}"),
        }
    }

    fn register_as(&mut self, token: &str, certificate: &str) {
        self.introduce(Some(certificate));
        assert_eq!(self.destination().1, Some(fingerprint(certificate)));
        let Some(Command::Request { id, .. }) = self.network.pop() else { panic!("no request") };
        let body = json!({ "token": token }).to_string();
        self.report(online::Report::Answered { id, status: 201, body }.into());
        assert_eq!(self.destination().1, Some(fingerprint(certificate)));
        self.be_welcomed();
    }

    /// It is the first player that it was, over TLS with the first host.
    fn assert_is_back_at(&mut self, address: &str) {
        self.introduce(Some("host"));
        let url = format!("https://{address}/v1/live");
        assert_eq!(self.destination(), (&*url, Some(fingerprint("host"))));
        assert_eq!(self.greeting_token(), "secret");
    }

    /// The days of the dailies that it reports once the server has said this.
    fn reported_after(&mut self, socket: u32, update: Update) -> Vec<u32> {
        self.receive(socket, ServerMessage::Update { now_ms: 0, update: Box::new(update) });
        self.reported(socket)
    }

    fn reported(&mut self, socket: u32) -> Vec<u32> {
        let mut days = Vec::new();
        for (id, request) in self.asked() {
            if let Request::Dailies(results) = request {
                self.receive(socket, ServerMessage::Done { id });
                days.extend(results.iter().map(|result| result.day.get()));
            }
        }
        days
    }
}

fn fingerprint(certificate: &str) -> Fingerprint {
    Fingerprint::of(certificate.as_bytes())
}

fn desktop() -> Device {
    let mut device = Device::new("2026-12-25 09:00", Route::Together);
    device.restart();
    device
}

fn host() -> Device {
    let mut device = desktop();
    device.hosting(Event::Start);
    device.have_networks(&[("wlan0", [192, 168, 1, 23])]);
    device.hear(HostedStatus::Serving(DatabaseId("first".into())));
    device.register_as("secret", "host");
    device
}

fn guest() -> Device {
    let mut device = desktop();
    device.discover("192.168.1.23:7879");
    assert_eq!(device.network, []);
    device.hosting(Event::Join(DatabaseId("first".into())));
    device.register_as("secret", "host");
    device
}

#[test]
fn nothing_is_online_or_looked_for_unasked() {
    let mut device = host();
    let plan = device.plan();
    device.restart();
    device.wait(60_000);
    assert_eq!(
        (&device.hosting_effects[..], device.view.online.status),
        (&[][..], Status::NoServer)
    );
    device.hosting(Event::Resume(true));
    device.restart();
    assert_eq!(device.plan(), plan);
}

#[test]
fn the_host_is_online_at_once_and_goes_back_to_its_server_at_stop() {
    let mut device = crate::online::agreed(Route::Home);
    device.restart();
    device.hosting(Event::Start);
    device.hear(HostedStatus::Serving(DatabaseId("first".into())));
    device.register_as("secret", "host");
    assert_eq!(device.view.online.status, Status::Online);
    device.hosting(Event::Stop);
    assert_eq!(device.hosting_effects.pop(), Some(Effect::Serve(None)));
    assert!(device.greeting_token().contains("a.example"));
}

#[test]
fn the_link_is_for_the_likeliest_network_unless_one_is_chosen() {
    let mut device = host();
    let docker = ("docker0", [172, 17, 0, 1]);
    for (networks, address) in [
        (&[docker, ("tun0", [10, 8, 0, 2]), ("wlp2s0", [10, 20, 0, 7])][..], "10.20.0.7"),
        (&[("VirtualBox Host-Only", [192, 168, 56, 1]), ("Wi-Fi", [172, 20, 1, 4])], "172.20.1.4"),
        (
            &[("eth0", [169, 254, 3, 3]), ("eth1", [10, 0, 0, 2]), ("en0", [192, 168, 0, 9])],
            "192.168.0.9",
        ),
    ] {
        device.have_networks(networks);
        assert_eq!(
            device.serving().link,
            Some(format!("http://{address}:7879/together?code=play"))
        );
    }
    device.have_networks(&[docker, ("en0", [192, 168, 0, 9])]);
    device.hosting(Event::ChooseNetwork("docker0".into()));
    assert!(device.serving().link.as_ref().is_some_and(|link| link.contains("172.17.0.1")));
    device.have_networks(&[]);
    assert_eq!(device.serving().link, None);
}

#[test]
fn a_port_in_use_is_kept_until_the_player_takes_another() {
    let mut device = desktop();
    device.hosting(Event::Start);
    device.hear(HostedStatus::PortInUse);
    device.report(app::Report::Hosting(Report::Failed(Failure::Ended)));
    assert_eq!(device.view.hosting.stage, Stage::Failed(Failure::PortInUse(7879)));
    device.hosting(Event::UseAnotherPort);
    device.restart();
    device.hosting(Event::Start);
    assert_eq!(device.plan().port, 7880);
}

#[test]
fn a_server_that_dies_is_started_again_unless_it_never_served() {
    let mut device = host();
    let plan = device.plan();
    device.report(app::Report::Hosting(Report::Failed(Failure::Ended)));
    assert_eq!(device.plan(), plan);
    device.report(app::Report::Hosting(Report::Failed(Failure::Ended)));
    assert_eq!(device.view.hosting.stage, Stage::Failed(Failure::Ended));
}

#[test]
fn guests_end_the_advice_and_make_quitting_a_question() {
    let mut device = host();
    device.hear(HostedStatus::Players(vec!["Čaklā Vāvere".into()]));
    device.wait(30_000);
    assert_eq!((device.serving().is_unvisited, device.quit_question()), (true, None));
    device.hear(HostedStatus::Players(vec!["Čaklā Vāvere".into(); 2]));
    assert_eq!((device.serving().is_unvisited, device.serving().guests.len()), (false, 1));
    assert!(device.quit_question().is_some());
}

#[test]
fn the_tray_is_there_only_while_hosting() {
    let mut device = host();
    device.hosting(Event::Tray(true));
    assert!(matches!(device.reminder_effects.pop(), Some(reminder::Effect::Tray(Some(_)))));
    device.hosting(Event::Stop);
    assert_eq!(device.reminder_effects.pop(), Some(reminder::Effect::Tray(None)));
}

#[test]
fn the_computer_stays_awake_while_a_guest_is_connected() {
    let mut device = host();
    device.hosting_effects.clear();
    for (players, expected) in
        [(1, &[][..]), (2, &[Effect::StayAwake(true)]), (3, &[]), (1, &[Effect::StayAwake(false)])]
    {
        device.hear(HostedStatus::Players(vec!["Čaklā Vāvere".into(); players]));
        assert_eq!(take(&mut device.hosting_effects), expected);
    }
    let endings: [fn(&mut Device); 2] = [
        |device| device.hosting(Event::Stop),
        |device| device.report(app::Report::Hosting(Report::Failed(Failure::Ended))),
    ];
    for end in endings {
        let mut device = host();
        device.hear(HostedStatus::Players(vec!["A guest".into()]));
        end(&mut device);
        assert!(device.hosting_effects.contains(&Effect::StayAwake(false)));
    }
}

#[test]
fn on_windows_the_advice_is_an_administrator_and_not_an_open_port() {
    let advice = |platform| {
        Language::default().text(Serving { platform, ..host().serving().clone() }.firewall_advice())
    };
    let windows = advice(Platform::Windows);
    assert!(windows.contains("administrator") && !windows.contains("port"), "{windows}");
    assert!(advice(Platform::Linux).contains("port"));
}

#[test]
fn a_host_at_a_new_address_is_known_by_its_certificate() {
    let mut device = guest();
    device.restart();
    device.discover("192.168.1.77:7879");
    device.assert_is_back_at("192.168.1.77:7879");
}

#[test]
fn an_impostor_gets_no_token_and_takes_none_away() {
    let answers: [fn(&mut Device); 4] = [
        |device| device.introduce(Some("impostor")),
        |device| device.introduce(None),
        |device| {
            let Some(Command::Request { id, .. }) = device.network.pop() else { panic!() };
            let body = json!({
                "code": "unknown_token",
                "message": "",
                "token": { "database": "first", "removed": "deleted" },
            });
            device.network.clear();
            let body = body.to_string();
            device.report(online::Report::Answered { id, status: 401, body }.into());
        },
        // It names the host's certificate, and so fails the handshake.
        |device| {
            device.introduce(Some("host"));
            assert_eq!(device.destination().1, Some(fingerprint("host")));
            let Some(Command::Open { id, .. }) = device.network.pop() else { panic!() };
            device.report(online::Report::Lost { id }.into());
            device.network.clear();
        },
    ];
    for answer in answers {
        let mut device = guest();
        device.restart();
        device.discover("192.168.1.66:7879");
        answer(&mut device);
        device.wait(1_000);
        let sent = take(&mut device.network);
        assert!(matches!(sent[..], [Command::Request { token: None, .. }]), "{sent:?}");
        device.discover("192.168.1.23:7879");
        device.assert_is_back_at("192.168.1.23:7879");
    }
}

#[test]
fn another_certificate_gets_a_new_player_if_asked_and_the_first_keeps_its_own() {
    let mut device = guest();
    device.restart();
    device.introduce(Some("other"));
    assert_eq!(device.view.online.status, Status::UnknownPlayer);
    device.online(Online::StartAfresh);
    device.register_as("second", "other");

    device.restart();
    device.introduce(Some("host"));
    device.wait(1_000);
    device.assert_is_back_at("192.168.1.23:7879");
}

#[test]
fn the_host_keeps_its_own_player_when_its_certificate_is_new() {
    let mut device = host();
    device.restart();
    device.hosting(Event::Start);
    device.hear(HostedStatus::Serving(DatabaseId("first".into())));
    device.introduce(Some("new"));
    assert_eq!(device.greeting_token(), "secret");
}

#[test]
fn a_released_save_keeps_its_player_and_pins_the_first_host_with_its_database() {
    let mut device = desktop();
    device.save = include_str!("../fixtures/f688c47/device/save.json").parse().unwrap();
    let mut account = device.save["online"]["accounts"]["http://127.0.0.1:17878"].clone();
    (account["agreed"], account["token"]) = (true.into(), "secret".into());
    (account["database"], account["found_at"]) = ("first".into(), "192.168.1.23:7879".into());
    let address = "http://mikla-1234.local:7879";
    device.save["online"] = json!({ "address": address, "accounts": { address: account } });

    device.restart();
    device.database = "a neighbour's";
    device.introduce(Some("neighbour"));
    assert_eq!(device.network, []);
    device.database = "first";
    device.wait(1_000);
    device.assert_is_back_at("192.168.1.23:7879");

    device.restart();
    device.introduce(Some("impostor"));
    assert_eq!(device.network, []);
}

#[test]
fn a_typed_address_is_pinned_too_and_never_falls_back_to_plain_http() {
    let typed = || {
        let mut device = desktop();
        device.online(Online::SetAddress("192.168.1.23:7879".into()));
        device.online(Online::Agree);
        device
    };
    let mut device = typed();
    device.register_as("secret", "host");
    device.restart();
    device.introduce(None);
    assert_eq!(device.network, []);
    device.online(Online::DeleteData);
    device.introduce(Some("host"));
    let deletion = ("https://192.168.1.23:7879/v1/players/me", Some(fingerprint("host")));
    assert_eq!(device.destination(), deletion);

    // A server that was started by hand has no certificate.
    let mut device = typed();
    device.introduce(None);
    assert_eq!(device.destination(), ("http://192.168.1.23:7879/v1/players", None));
}

#[test]
fn a_guest_sends_earlier_dailies_only_for_a_group_or_their_leaderboard() {
    let accept = |device: &mut Device, link: &str| {
        device.send(app::Event::Link(link.into()));
        device.send(app::Event::Together(together::Event::Accept { nickname: "Anna".into() }));
    };
    let arrivals: [&dyn Fn(&mut Device); 3] = [
        &|device| accept(device, "https://a.example/together?code=8VKD2"),
        &|device| {
            accept(device, "http://192.168.1.23:7879/together?code=play");
            device.introduce(Some("host"));
        },
        &|device| {
            device.online(Online::SetAddress("mikla-1234.local:7879".into()));
            device.online(Online::Agree);
            device.introduce(Some("host"));
        },
    ];
    let leaderboard =
        |board| Update::Leaderboard(Leaderboard { board, standings: Standings::Withheld });
    let groups = vec![PartyId(mikla_core::Seed(1))];
    let uses = [
        leaderboard(LeaderboardId::Streak),
        Update::Memberships(Memberships { groups, ..Memberships::default() }),
    ];
    for (arrive, using) in arrivals.iter().flat_map(|it| uses.clone().map(|using| (it, using))) {
        let mut device = crate::numble::christmas();
        device.win();
        device.set_clock("2026-12-26 09:00");
        arrive(&mut device);
        let socket = device.be_welcomed();
        let no_groups = Update::Memberships(Memberships::default());
        assert_eq!(device.reported_after(socket, no_groups), [0; 0]);

        device.wait(1_000);
        device.send(app::Event::OpenDaily(Ruleset::DAILY_EQUATION));
        device.win();
        assert_eq!(device.reported(socket), [360]);
        device.online(Online::Watch(vec![LeaderboardId::Streak]));
        assert!(device.reported_after(socket, using).contains(&359));
    }
}

#[test]
fn a_scanned_code_asks_once() {
    let mut device = Device::new("2026-12-25 09:00", Route::Home);
    let link = app::Event::Link("http://192.168.1.23:7879/together?code=play".into());
    device.send(link.clone());
    assert_eq!((device.view.screen.route(), &device.network[..]), (Route::Together, &[][..]));
    device.send(app::Event::Together(together::Event::Accept { nickname: String::new() }));
    device.introduce(Some("host"));
    assert!(device.greeting_token().contains("https://192.168.1.23"));
    assert!(matches!(device.view.screen, Screen::Home(_)));
    device.send(link);
    assert!(matches!(device.view.screen, Screen::Home(_)));
}
