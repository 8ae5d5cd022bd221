//! Lingo matches on a server. The test plays the server's part.

use mikla_core::{
    Seed,
    app::{
        self, Route, Screen,
        lingo::{Cue, Event, Row, Seek, Stage, Versus},
    },
    lingo::{Length, Lexicon, WordLanguage},
    online::{
        Lobby, MatchId, MatchKind, Move, Phase, Profile, Refusal, SessionEvent, Side, Verdict,
        referee::{Match, Seat},
        wire::{Request, ServerMessage},
    },
};
use serde_json::json;

use crate::{device::Device, online::connected};

impl Device {
    pub fn versus(&self) -> &Versus {
        match &self.lingo().stage {
            Stage::Versus(versus) => versus,
            other => panic!("no match: {other:?}"),
        }
    }
}

pub fn lexicon() -> Lexicon {
    Lexicon::parse(WordLanguage::LATVIAN, "skola\nskolēns\nskolotājs")
        .expect("a word of each length")
}

pub fn new_match() -> Match {
    let players = ["Anna", "Jānis"].map(|name| Profile::newcomer(name.into()));
    Match::new(MatchKind::Ranked, players, Seed(1), &lexicon(), 0)
}

pub fn shown(game: &Match) -> ServerMessage {
    ServerMessage::Match { now_ms: 0, game: game.view(MatchId(1), Seat::First).into() }
}

#[test]
fn leaving_lingo_leaves_the_queue_and_a_match_made_meanwhile_is_not_hidden() {
    let (mut device, socket) = connected(Route::Lingo);
    device.in_lingo(Event::Seek(Seek::Ranked));
    device.send(app::Event::Open(Route::Numble));
    assert_eq!(device.requests(), [Request::Queue(device.view.words), Request::Cancel]);
    device.receive(socket, shown(&new_match()));
    assert!(device.versus().board.is_none());
    device.in_lingo(Event::Start(Length::Five));
    assert_eq!(device.cues.last(), Some(&Cue::Refused(Refusal::AlreadyPlaying).into()));
    device.send(app::Event::Open(Route::Home));
    assert!(matches!(&device.view.screen, Screen::Home(home) if home.lingo.in_match));
}

#[test]
fn a_match_names_its_own_words_before_it_starts() {
    let (mut device, socket) = connected(Route::Lingo);
    device.choose_words(crate::languages::english());
    device.receive(socket, shown(&new_match()));
    assert_eq!((&device.versus().board, device.lingo().words), (&None, WordLanguage::LATVIAN));
}

#[test]
fn a_player_who_was_stood_up_is_back_in_the_queue() {
    let (mut device, socket) = connected(Route::Lingo);
    let mut game = new_match();
    device.receive(socket, shown(&game));
    game.play(Seat::Second, 0, Move::Resign, 0).unwrap();
    device.receive(socket, shown(&game));
    device.receive(socket, ServerMessage::Lobby(Lobby::Queued(device.view.words)));
    assert_eq!(device.lingo().stage, Stage::Lobby(Lobby::Queued(device.view.words)));
    assert_eq!(device.cues.last(), Some(&Cue::NotStarted.into()));
}

/// A match that the device is shown as it goes, from the first turn on, which is its own.
struct Duel {
    device: Device,
    socket: u32,
    game: Match,
}

impl Duel {
    fn new() -> Self {
        let (device, socket) = connected(Route::Lingo);
        let mut duel = Self { device, socket, game: new_match() };
        duel.after(|_| {});
        duel.after(|game| Seat::BOTH.map(|seat| game.play(seat, 0, Move::Ready, 0)));
        if !duel.device.versus().game.is_your_turn() {
            duel.play(Seat::Second, Move::Guess(duel.wrong().parse().expect("a word")));
        }
        duel
    }

    /// What the player is told of a change on the server.
    fn after<T>(&mut self, change: impl FnOnce(&mut Match) -> T) -> Vec<SessionEvent> {
        change(&mut self.game);
        self.device.cues.clear();
        self.device.receive(self.socket, shown(&self.game));
        let told = self.device.cues.drain(..).filter_map(|cue| match cue {
            app::Cue::Lingo(Cue::InMatch(event)) => Some(event),
            _ => None,
        });
        told.collect()
    }

    fn play(&mut self, seat: Seat, action: Move) -> Vec<SessionEvent> {
        let turn = self.device.versus().game.turn;
        self.after(|game| game.play(seat, turn, action, 0).expect("a legal move"))
    }

    fn board(&self) -> &app::lingo::Board {
        self.device.versus().board.as_ref().expect("a round")
    }

    fn wrong(&self) -> String {
        "x".repeat(self.board().length.letters())
    }
}

#[test]
fn each_thing_that_happens_in_a_match_is_told_once() {
    use SessionEvent::*;
    let mut duel = Duel::new();
    let wrong = Move::Guess(duel.wrong().parse().unwrap());
    let right = Move::Guess(lexicon().words(duel.board().length)[0].clone());
    assert_eq!(duel.after(|game| game.set_present(Seat::Second, false, 0)), [OpponentAway]);
    assert_eq!(duel.play(Seat::First, wrong), [Guessed(Side::You)]);
    assert_eq!(duel.after(|game| game.set_present(Seat::Second, true, 0)), [OpponentBack]);
    assert_eq!(duel.after(|game| game.tick(30_000)), [TimedOut(Side::Opponent), YourTurn]);
    assert_eq!(duel.after(|_| {}), []);
    let solved = RoundEnded { solved_by: Some(Side::You) };
    assert_eq!(duel.play(Seat::First, right), [Guessed(Side::You), solved]);
    assert!(
        !duel.board().is_open && duel.device.versus().game.round.iter().all(|r| r.answer.is_some())
    );
    let next = duel.after(|game| game.tick(5_000));
    let is_first = duel.device.versus().game.is_your_turn();
    assert_eq!(next, [RoundStarted, YourTurn][..1 + usize::from(is_first)]);
    assert_eq!(duel.play(Seat::Second, Move::Resign), [MatchEnded(Verdict::Won)]);
    assert_eq!(duel.play(Seat::Second, Move::Rematch), [RematchOffered]);
    assert_eq!(duel.after(|_| {}), []);
}

#[test]
fn a_guess_waits_in_its_row_and_leaves_it_if_it_is_refused() {
    let mut duel = Duel::new();
    let (before, word) = (duel.board().clone(), duel.wrong());
    assert!(before.is_open && before.takes_guess);
    duel.device.in_lingo(Event::Guess(word.clone()));
    assert_eq!(duel.board().rows.last(), Some(&Row::Waiting(word.parse().unwrap())));
    assert!(duel.board().is_open && !duel.board().takes_guess);

    let [(id, Request::Play { .. })] = duel.device.asked()[..] else { panic!("no guess") };
    duel.device.receive(duel.socket, ServerMessage::Refused { id: Some(id), code: Refusal::Stale });
    assert_eq!(duel.board(), &before);
    assert_eq!(duel.device.cues, [Cue::Refused(Refusal::Stale).into()]);
}

#[test]
fn a_guess_whose_row_has_come_is_not_shown_twice_while_its_answer_is_due() {
    let mut duel = Duel::new();
    let (rows, word) = (duel.board().rows.len(), duel.wrong());
    duel.device.in_lingo(Event::Guess(word.clone()));
    duel.play(Seat::First, Move::Guess(word.parse().unwrap()));
    assert_eq!(duel.board().rows.len(), rows + 1);
}

#[test]
fn the_server_s_deadlines_are_moved_to_the_device_s_clock() {
    let (mut device, socket) = connected(Route::Lingo);
    device.wait(2_000);
    let game = new_match().view(MatchId(1), Seat::First).into();
    device.receive(socket, ServerMessage::Match { now_ms: 5_000, game });
    let phase = &device.versus().game.phase;
    assert_eq!((phase, phase.deadline_ms()), (&Phase::Ready { deadline_ms: 12_000 }, Some(12_000)));
}

#[test]
fn the_profile_s_chart_begins_at_the_first_rating() {
    let mut duel = Duel::new();
    duel.play(Seat::Second, Move::Resign);
    duel.device.in_lingo(Event::Career);
    let Some(app::Cue::Lingo(Cue::Career(career))) = duel.device.cues.pop() else { panic!() };
    assert_eq!(career.ratings, [1000, 1016]);
}

#[test]
fn seeking_another_match_closes_the_finished_one_for_good() {
    let mut duel = Duel::new();
    duel.play(Seat::Second, Move::Resign);
    duel.device.in_lingo(Event::Seek(Seek::Ranked));
    assert!(matches!(
        duel.device.requests()[..],
        [Request::Play { action: Move::Leave, .. }, Request::Queue(_)]
    ));
    duel.after(|_| {});
    assert!(!matches!(duel.device.lingo().stage, Stage::Versus(_)));
}

#[test]
fn a_restart_during_an_outage_waits_for_the_match_and_shows_no_old_run() {
    let mut device = Device::new("2026-12-25 09:00", Route::Lingo);
    device.in_lingo(Event::Start(Length::Five));
    device.online(app::online::Event::SetAddress("a.example".into()));
    device.online(app::online::Event::Agree);
    let socket = device.be_welcomed();
    device.receive(socket, shown(&new_match()));
    device.restart();
    assert_eq!(device.lingo().stage, Stage::AwaitingMatch);
    // The server says that it is over.
    device.be_welcomed();
    assert!(device.lingo().stage.board().is_some());
}

#[test]
fn only_a_hidden_window_is_called_back_to_a_match() {
    for (is_hidden, calls) in [(false, &[][..]), (true, &["Opponent found!"])] {
        let (mut device, socket) = connected(Route::Lingo);
        device.in_lingo(Event::Seek(Seek::Ranked));
        device.send(app::Event::Hidden(is_hidden));
        device.receive(socket, shown(&new_match()));
        let titles = device.reminder_effects.iter().filter_map(|effect| match effect {
            app::reminder::Effect::Notify(call) => Some(call.title.as_str()),
            _ => None,
        });
        assert_eq!(Vec::from_iter(titles), calls);
    }
}

#[test]
fn a_linked_device_that_is_idle_leaves_the_other_s_search_and_match_alone() {
    let (mut device, socket) = connected(Route::Lingo);
    let listed = |id, you| json!({ "id": id, "platform": "linux", "seen_ms": 0, "online": true, "you": you });
    let linked = json!({ "devices": [listed(1, true), listed(2, false)], "has_key": false, "vault": "00000000000000b4" });
    device.receive(socket, ServerMessage::Linked(serde_json::from_value(linked).unwrap()));
    device.receive(socket, ServerMessage::Lobby(Lobby::Queued(device.view.words)));
    device.send(app::Event::Open(Route::Numble));
    assert!(!device.requests().contains(&Request::Cancel));
    device.receive(socket, shown(&new_match()));
    assert_eq!(device.view.screen.route(), Route::Numble);
}

#[test]
fn a_match_does_not_cut_a_round_of_number_bubble_short() {
    let (mut device, socket) = connected(Route::Bubble);
    device.begin(app::bubble::Event::Daily);
    device.receive(socket, shown(&new_match()));
    assert_eq!(device.view.screen.route(), Route::Bubble);
}
