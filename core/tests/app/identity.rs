//! Tokens through an operator's mistakes, and after a removal. The test plays the server's part.

use mikla_core::{
    app::{
        self, Report, Route,
        online::{Event, Status},
    },
    online::{
        self, Command, DatabaseId, Method, Removal,
        wire::{ServerMessage, UnknownToken},
    },
    save::Save,
};

use crate::{device::Device, numble::MISSES, online::connected};

impl Device {
    /// Refuses the greeting on the socket that was opened last.
    pub fn refuse_token(&mut self, removed: Option<Removal>) {
        let Some(&Command::Open { id, .. }) = self.network.last() else { panic!("no socket") };
        let database = DatabaseId(self.database.into());
        self.receive(id, ServerMessage::UnknownToken(UnknownToken { database, removed }));
        self.network.clear();
    }

    fn meet_database(&mut self, database: &'static str) {
        self.database = database;
        self.restart();
        self.refuse_token(None);
        self.wait(250);
    }
}

#[test]
fn a_server_on_the_wrong_database_costs_nobody_their_player() {
    let (mut device, _) = connected(Route::Home);
    device.meet_database("wrong");
    assert_eq!(device.view.online.status, Status::UnknownPlayer);
    assert!(device.greeting_token().ends_with("first"));
    assert_eq!(device.view.online.status, Status::Online);
}

#[test]
fn each_database_at_an_address_gets_its_own_token() {
    let (mut device, _) = connected(Route::Home);
    device.meet_database("second");
    device.online(Event::StartAfresh);
    assert!(device.greeting_token().ends_with("second"));
    for database in ["first", "second", "first"] {
        device.meet_database(database);
        assert!(device.greeting_token().ends_with(database));
    }
}

#[test]
fn a_removed_device_goes_offline_says_why_and_asks_even_with_the_flag() {
    for removal in Removal::ALL {
        let (mut device, _) = connected(Route::Home);
        device.servers.flag = "a.example".parse().ok();
        device.restart();
        device.refuse_token(Some(removal));
        for _ in 0..2 {
            device.wait(60_000);
            let online = &device.view.online;
            assert_eq!((online.status, online.removed), (Status::NotAgreed, Some(removal)));
            assert_eq!((online.is_registered, &device.network[..]), (false, &[][..]));
            device.restart();
        }
        device.online(Event::Agree);
        assert!(matches!(device.network[..], [Command::Request { method: Method::Post, .. }]));
        assert_eq!(device.view.online.removed, None);
    }
}

#[test]
fn a_deletion_is_finished_only_by_a_database_that_had_the_player() {
    let (mut device, _) = connected(Route::Home);
    device.online(Event::DeleteData);
    for (token, status) in [
        (r#"{"database":"wrong","removed":null}"#, Status::DeletionUnconfirmed),
        (r#"{"database":"first","removed":"deleted"}"#, Status::NotAgreed),
    ] {
        let Some(Command::Request { id, .. }) = device.network.pop() else { panic!("no deletion") };
        let body = format!(r#"{{"code":"unknown_token","message":"","token":{token}}}"#);
        device.report(online::Report::Answered { id, status: 401, body }.into());
        assert_eq!(device.view.online.status, status);
        assert_eq!(device.cues.contains(&app::Cue::OnlineDataDeleted), status == Status::NotAgreed);
        device.wait(250);
    }
}

#[test]
fn a_save_that_is_read_late_is_joined_by_what_was_played_meanwhile() {
    let (mut device, _) = connected(Route::Numble);
    device.win();
    device.set_clock("2026-12-26 09:00");
    device.servers.flag = "a.example".parse().ok();
    device.network.clear();
    device.restart_without_save();
    device.send(app::Event::Open(Route::Numble));
    device.win();
    assert_eq!(device.network, [], "a new player would be registered");

    device.disk_error = None;
    device.report(Report::SaveRead(Box::new(Save::read(device.save.clone()).unwrap())));
    assert!(matches!(device.network[..], [Command::Open { .. }]));
    device.restart();
    assert_eq!((device.streaks(), device.results_logged()), ((2, 2), 2));
}

#[test]
fn a_save_that_lacks_a_setting_has_its_default() {
    let mut device = Device::new("2026-12-25 09:00", Route::Numble);
    device.guess(MISSES[0]);
    device.save["settings"].as_object_mut().unwrap().remove("sound");
    device.restart();
    assert_eq!((device.view.settings.sound, device.marked_rows()), (true, 1));
}
