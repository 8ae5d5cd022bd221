//! Links into the app, and out of it.

use mikla_core::{
    app::{
        self, Route,
        lingo::{Event, Seek, Stage},
        numble,
        online::Status,
    },
    online::{
        Lobby,
        wire::{Request, ServerMessage},
    },
    puzzle::Source,
};

use crate::{device::Device, numble::christmas, online::connected};

const MATCH: &str = "https://a.example/lingo?code=BCD234";

impl Device {
    pub fn follow(&mut self, link: &str) {
        self.send(app::Event::Link(link.into()));
    }

    fn has_asked_to_join(&mut self) -> bool {
        let code = "BCD234".parse().expect("a code");
        self.requests().contains(&Request::Join { code, nickname: None, today: None })
    }
}

#[test]
fn a_link_opens_its_game_and_a_bad_one_leads_home() {
    let mut device = christmas();
    device.follow("mikla://bubble");
    assert_eq!(device.view.screen.route(), Route::Bubble);
    device.follow("mikla://numble/YS0P-YS0S");
    assert_eq!(device.source(), Source::Challenge);
    device.follow("mikla://chess");
    assert_eq!(device.view.screen.route(), Route::Home);
    assert_eq!(device.cues.last(), Some(&app::Cue::BadLink));
}

#[test]
fn anything_else_is_a_bad_link() {
    for link in [
        "",
        "mikla:",
        "https://numble",
        "https://games.example/chess",
        "https://games.example/numble?code=7",
        "ftp://games.example/numble",
        "mikla:///1",
        "mikla://bubble/1",
        "mikla://numble/ā",
        "mikla://lingo/BCD234",
        "mikla://lingo/A?server=localhost",
        "mikla://lingo/BCD234?server=file:///saves",
        "mikla://lingo/BCD234?server=friend@elsewhere",
        "mikla://lingo/BCD234?server=%ā",
        &format!("mikla://numble?{}", "a".repeat(app::MAX_LINK_BYTES)),
    ] {
        let mut device = christmas();
        device.follow(link);
        assert_eq!(device.view.screen.route(), Route::Home, "{link}");
        assert_eq!(device.cues.last(), Some(&app::Cue::BadLink), "{link}");
    }
}

#[test]
fn a_link_that_starts_the_app_waits_for_the_window() {
    let mut device = christmas();
    device.relaunch();
    device.follow("mikla://lingo");
    assert_eq!(device.view.screen.route(), Route::Numble);
    device.send(app::Event::Painted);
    assert_eq!(device.view.screen.route(), Route::Lingo);
}

#[test]
fn a_match_on_a_new_server_is_joined_only_if_the_player_agrees() {
    let mut device = christmas();
    device.follow(MATCH);
    assert_eq!(device.lingo().invited_to, "a.example".parse().ok());
    device.in_lingo(Event::AnswerInvitation(false));
    assert_eq!((&device.lingo().invited_to, &device.network[..]), (&None, &[][..]));
    assert_eq!(device.view.online.status, Status::NoServer);

    device.follow(MATCH);
    device.in_lingo(Event::AnswerInvitation(true));
    assert_eq!(device.lingo().stage, Stage::Lobby(Lobby::Idle));
    device.be_welcomed();
    assert!(device.has_asked_to_join());
}

#[test]
fn an_invitation_s_link_can_be_pasted_where_its_code_would_go() {
    let (mut host, socket) = connected(Route::Lingo);
    host.receive(socket, ServerMessage::Lobby(Lobby::Inviting("BCD234".parse().unwrap())));
    host.in_lingo(Event::CopyLink);
    assert_eq!(host.clipboard.as_deref(), Some(MATCH));

    let (mut friend, _) = connected(Route::Lingo);
    friend.in_lingo(Event::Seek(Seek::Join(MATCH.into())));
    assert!(friend.lingo().invited_to.is_none() && friend.has_asked_to_join());
}

#[test]
fn an_invitation_outlasts_a_reload() {
    let mut device = christmas();
    device.follow(MATCH);
    device.restart();
    device.in_lingo(Event::AnswerInvitation(true));
    device.be_welcomed();
    assert!(device.has_asked_to_join());
}

#[test]
fn one_s_own_invitation_is_called_that_and_stays_open() {
    let (mut host, socket) = connected(Route::Lingo);
    host.receive(socket, ServerMessage::Lobby(Lobby::Inviting("BCD234".parse().unwrap())));
    host.follow(MATCH);
    host.in_lingo(Event::Seek(Seek::Join("bcd234".into())));
    assert_eq!(host.cues, [0; 2].map(|_| app::lingo::Cue::OwnInvitation.into()));
    assert_eq!(host.requests(), []);
}

#[test]
fn a_shared_result_ends_with_where_to_play() {
    let (mut device, _) = connected(Route::Numble);
    device.win();
    device.press(numble::Event::Share);
    assert!(device.clipboard.unwrap().ends_with("🟩\n\nhttps://a.example/numble"));
}
