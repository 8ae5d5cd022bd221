//! Hosting and joining. The test plays the server's part, and the network's.

use std::mem::take;

use mikla_core::{
    app::{
        self, Route, Screen,
        hosting::{Effect, Event, Failure, Network, Plan, Report, Serving, Stage},
        online::Status,
        reminder, together,
    },
    online::{self, Command, DatabaseId, HostedStatus, NearbyServer, Proof},
};
use sha2::{Digest, Sha256};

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

    fn answer_http(&mut self, status: u16, body: impl FnOnce(&str) -> String) {
        let Some(Command::Request { id, url, token: None, .. }) = self.network.pop() else {
            panic!("no request without a token")
        };
        self.report(online::Report::Answered { id, status, body: body(&url) }.into());
    }

    /// As a server does that has this token and listens at this address.
    fn prove(&mut self, token: &str, address: &str) {
        self.answer_http(200, |url| {
            let nonce = url.rsplit('/').next().and_then(|nonce| nonce.parse().ok());
            let proof = Proof::new(&Sha256::digest(token), nonce.expect("a nonce"), address);
            serde_json::json!(proof).to_string()
        });
    }

    fn register_as(&mut self, token: &str, address: &str) {
        self.answer_http(201, |_| format!(r#"{{"token": "{token}"}}"#));
        self.prove(token, address);
        self.be_welcomed();
    }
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
    device.register_as("secret", "http://127.0.0.1:7879");
    device
}

fn guest() -> Device {
    let mut device = desktop();
    device.discover("192.168.1.23:7879");
    assert_eq!(device.network, []);
    device.hosting(Event::Join(DatabaseId("first".into())));
    device.register_as("secret", "http://192.168.1.23:7879");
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
    device.register_as("secret", "http://127.0.0.1:7879");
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
fn a_server_at_a_new_address_gets_the_token_once_it_has_proved_itself() {
    let mut device = guest();
    device.restart();
    device.discover("192.168.1.77:7879");
    device.prove("secret", "http://192.168.1.77:7879");
    assert!(
        matches!(device.network.last(), Some(Command::Open { url, .. }) if url.contains(".77:"))
    );
    assert_eq!(device.greeting_token(), "secret");
}

#[test]
fn an_impostor_gets_no_token_and_takes_none_away() {
    let removed = r#"{"code": "unknown_token", "message": "", "token": {"removed": "deleted"}}"#;
    let answers: [&dyn Fn(&mut Device); 4] = [
        &|device| device.prove("a guess", "http://192.168.1.66:7879"),
        // It passes the question on to the real server.
        &|device| device.prove("secret", "http://192.168.1.23:7879"),
        &|device| device.answer_http(201, |_| r#"{"token": "another"}"#.into()),
        &|device| device.answer_http(401, |_| removed.into()),
    ];
    for answer in answers {
        let mut device = guest();
        device.restart();
        device.discover("192.168.1.66:7879");
        device.network.drain(..device.network.len() - 1);
        answer(&mut device);
        device.wait(1_000);
        let sent = take(&mut device.network);
        assert!(matches!(sent[..], [Command::Request { token: None, .. }]), "{sent:?}");
        device.discover("192.168.1.23:7879");
        device.prove("secret", "http://192.168.1.23:7879");
        assert_eq!(device.greeting_token(), "secret");
    }
}

#[test]
fn a_scanned_code_asks_once() {
    let mut device = Device::new("2026-12-25 09:00", Route::Home);
    let link = app::Event::Link("http://192.168.1.23:7879/together?code=play".into());
    device.send(link.clone());
    assert_eq!((device.view.screen.route(), &device.network[..]), (Route::Together, &[][..]));
    device.send(app::Event::Together(together::Event::Accept { nickname: String::new() }));
    assert!(device.greeting_token().contains("192.168.1.23"));
    assert!(matches!(device.view.screen, Screen::Home(_)));
    device.send(link);
    assert!(matches!(device.view.screen, Screen::Home(_)));
}
