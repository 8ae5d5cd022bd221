//! Lingo against the server and the bot. The test plays the server's part.

use mikla_core::{
    Seed,
    app::{
        self, Place, Screen,
        lingo::{Cue, Event, Row, Seek, Stage, Versus},
    },
    lingo::{Length, Lexicon},
    online::{
        Lobby, MatchId, MatchKind, Move, Profile, Refusal,
        referee::{Match, Seat, Solo},
        wire::{Request, ServerMessage},
    },
};

use crate::{device::Device, online::agreed};

impl Device {
    fn versus(&self) -> &Versus {
        match &self.lingo().stage {
            Stage::Versus(versus) => versus,
            other => panic!("no match: {other:?}"),
        }
    }

    fn requests(&mut self) -> Vec<Request> {
        self.asked().into_iter().map(|(_, request)| request).collect()
    }
}

fn connected() -> (Device, u32) {
    let mut device = agreed(Place::Lingo);
    let socket = device.be_welcomed();
    device.asked();
    (device, socket)
}

fn lexicon() -> Lexicon {
    Lexicon::parse("skola\nskolēns\nskolotājs").expect("a word of each length")
}

fn new_match() -> Match {
    let players = ["Anna", "Jānis"].map(|name| Profile::newcomer(name.into()));
    Match::new(MatchKind::Ranked, players, Seed(1), &lexicon(), 0)
}

fn shown(game: &Match) -> ServerMessage {
    ServerMessage::Match { now_ms: 0, game: game.view(MatchId(1), Seat::First).into() }
}

#[test]
fn leaving_lingo_leaves_the_queue_and_a_match_made_meanwhile_is_not_hidden() {
    let (mut device, socket) = connected();
    device.in_lingo(Event::Seek(Seek::Ranked));
    device.send(app::Event::Open(Place::Numble));
    assert_eq!(device.requests(), [Request::Queue, Request::Cancel]);
    device.hear(socket, shown(&new_match()));
    assert!(device.versus().board.is_none());
    device.in_lingo(Event::Start(Length::Five));
    assert_eq!(device.cues.last(), Some(&Cue::Refused(Refusal::AlreadyPlaying).into()));
    device.send(app::Event::Open(Place::Home));
    assert!(matches!(&device.view.screen, Screen::Home(home) if home.lingo.in_match));
}

#[test]
fn a_player_who_was_stood_up_is_back_in_the_queue() {
    let (mut device, socket) = connected();
    let mut game = new_match();
    device.hear(socket, shown(&game));
    game.play(Seat::Second, 0, Move::Resign, 0).unwrap();
    device.hear(socket, shown(&game));
    device.hear(socket, ServerMessage::Lobby(Lobby::Queued));
    assert_eq!(device.lingo().stage, Stage::Lobby(Lobby::Queued));
    assert_eq!(device.cues.last(), Some(&Cue::NotStarted.into()));
}

#[test]
fn a_served_run_takes_one_guess_at_a_time_and_enters_the_local_top_too() {
    let (mut device, socket) = connected();
    let mut solo = Solo::default();
    let mut serve = |device: &mut Device| {
        let [(id, request)] = &device.asked()[..] else { panic!("not one request") };
        match request.clone() {
            Request::StartRun(length) => solo.start(length, Seed(1), &lexicon()),
            Request::GuessInRun { turn, word } => solo.guess(turn, word).unwrap(),
            _ => solo.next_word(&lexicon()),
        }
        device.hear(socket, ServerMessage::Run(solo.view().unwrap()));
        device.hear(socket, ServerMessage::Done { id: *id });
    };
    device.in_lingo(Event::Start(Length::Five));
    assert_eq!(device.lingo().stage, Stage::AwaitingRun);
    serve(&mut device);
    device.in_lingo(Event::Guess("skola".into()));
    device.in_lingo(Event::Guess("laiva".into()));
    assert_eq!(device.solo().board.rows, [Row::Waiting("skola".parse().unwrap())]);
    serve(&mut device);
    for _ in 0..3 {
        device.wait(500);
        device.in_lingo(Event::NextWord);
        serve(&mut device);
        for _ in 0..6 {
            device.in_lingo(Event::Guess("laiva".into()));
            serve(&mut device);
        }
    }
    let run = device.solo();
    assert_eq!((run.hearts, run.score, run.place, device.results_logged()), (0, 500, Some(1), 1));
}

#[test]
fn with_the_server_away_a_run_is_local() {
    let mut device = agreed(Place::Lingo);
    device.in_lingo(Event::Start(Length::Seven));
    assert!(!device.solo().is_served);
}

#[test]
fn the_bot_plays_offline_and_waits_while_the_player_is_elsewhere() {
    let mut device = Device::new("2026-12-25 09:00", Place::Lingo);
    device.in_lingo(Event::Seek(Seek::Bot));
    device.in_lingo(Event::Play(Move::Ready));
    device.wait(45_000);
    let rows = device.versus().board.clone().unwrap().rows;
    assert!(rows.contains(&Row::Wasted) && rows.iter().any(|row| matches!(row, Row::Marked(_))));
    device.send(app::Event::Open(Place::Home));
    device.wait(600_000);
    device.restart();
    device.send(app::Event::Open(Place::Lingo));
    assert_eq!(device.versus().board.clone().unwrap().rows, rows);
    device.wait(900_000);
    let game = &device.versus().game;
    assert_eq!((game.kind, game.you.hearts), (MatchKind::Bot, 0));
    assert_eq!(device.network, []);
}
