//! Lingo's solo runs on a server. The test plays the server's part.

use mikla_core::{
    Seed,
    app::{
        self, Route,
        lingo::{Cue, Event, Row, Stage},
    },
    lingo::Length,
    online::{
        Refusal,
        referee::Solo,
        wire::{Request, ServerMessage},
    },
};

use crate::{
    device::Device,
    online::{agreed, connected},
    versus::lexicon,
};

/// A run whose every word is `skola`.
struct Served {
    device: Device,
    socket: u32,
    solo: Solo,
}

impl Served {
    fn new() -> Self {
        let (device, socket) = connected(Route::Lingo);
        let mut served = Self { device, socket, solo: Solo::default() };
        served.start();
        served
    }

    fn start(&mut self) {
        self.device.in_lingo(Event::Start(Length::Five));
        assert_eq!(self.device.lingo().stage, Stage::AwaitingRun);
        self.answer();
    }

    fn answer(&mut self) {
        let mut asked = self.device.asked();
        asked.retain(|(_, request)| !matches!(request, Request::Dailies(_)));
        let [(id, request)] = &asked[..] else { panic!("not one request") };
        let lexicon = lexicon();
        match request.clone() {
            Request::StartRun { length, .. } => self.solo.start(length, Seed(1), &lexicon),
            Request::GuessInRun { turn, word } => self.solo.guess(turn, word).expect("a guess"),
            _ => self.solo.next_word(),
        }
        self.device.receive(self.socket, ServerMessage::Run(self.solo.view().expect("a run")));
        self.device.receive(self.socket, ServerMessage::Done { id: *id });
    }

    fn guess(&mut self, word: &str) {
        self.device.in_lingo(Event::Guess(word.into()));
        self.answer();
    }

    fn ask_for_next_word(&mut self) {
        self.device.wait(500);
        self.device.in_lingo(Event::NextWord);
    }
}

#[test]
fn a_run_takes_one_guess_at_a_time_and_enters_the_local_top_once() {
    let mut run = Served::new();
    run.device.in_lingo(Event::Guess("skola".into()));
    run.device.in_lingo(Event::Guess("laiva".into()));
    assert_eq!(run.device.solo().board.rows, [Row::Waiting("skola".parse().unwrap())]);
    run.answer();
    assert_eq!(run.device.results_logged(), 0);
    for _ in 0..3 {
        let board = run.device.solo().board.id.clone();
        run.ask_for_next_word();
        run.answer();
        assert_ne!(run.device.solo().board.id, board);
        (0..6).for_each(|_| run.guess("laiva"));
    }
    let solo = run.device.solo();
    assert_eq!((solo.hearts, solo.score, solo.place), (0, 500, Some(1)));
    let is_last =
        |cue: &app::Cue| matches!(cue, app::Cue::Lingo(Cue::Marked { is_last: true, .. }));
    run.device.cues.retain(|cue| !matches!(cue, app::Cue::Earned(_)));
    assert_eq!((run.device.cues.len(), run.device.cues.iter().position(is_last)), (19, Some(18)));

    run.ask_for_next_word();
    assert_eq!(run.device.requests(), []);
    run.start();
    assert_eq!(run.device.results_logged(), 1);
}

#[test]
fn an_open_word_cannot_be_skipped_and_a_run_that_is_given_up_counts_if_it_has_points() {
    for (guess, results) in [("laiva", 0), ("skola", 1)] {
        let mut run = Served::new();
        run.ask_for_next_word();
        run.guess(guess);
        run.start();
        assert_eq!(run.device.results_logged(), results);
    }
}

#[test]
fn the_last_row_takes_no_typing_while_its_guess_is_on_the_way() {
    let mut run = Served::new();
    for row in 1..=6 {
        run.device.in_lingo(Event::Guess("laiva".into()));
        assert_eq!(run.device.solo().board.is_open, row < 6);
        run.answer();
    }
}

#[test]
fn with_the_server_away_a_new_run_is_local_and_an_open_one_is_waited_for() {
    let mut device = agreed(Route::Lingo);
    device.in_lingo(Event::Start(Length::Seven));
    assert!(!device.solo().is_online);

    let mut device = Served::new().device;
    let shown = device.solo().clone();
    device.restart();
    assert_eq!(device.solo(), &shown);
}

#[test]
fn giving_up_needs_the_server() {
    let mut device = Served::new().device;
    device.in_lingo(Event::GiveUp);
    assert_eq!(device.requests(), [Request::GiveUp { turn: 1 }]);
    device.restart();
    device.in_lingo(Event::GiveUp);
    assert_eq!(device.cues.pop(), Some(Cue::Refused(Refusal::Unavailable).into()));
}

/// A run of 500 points, on its second word.
fn scored() -> Served {
    let mut run = Served::new();
    run.guess("skola");
    run.ask_for_next_word();
    run.answer();
    run
}

#[test]
fn a_run_reaches_the_local_top_once_whatever_becomes_of_the_server() {
    let ends: [fn(&mut Device); 3] = [
        |device| device.in_lingo(Event::Start(Length::Five)),
        |device| device.online(app::online::Event::GoOffline),
        // The server was restored from a backup.
        |device| _ = device.be_welcomed(),
    ];
    for end in ends {
        let mut device = scored().device;
        device.restart();
        end(&mut device);
        device.restart();
        let top = Vec::from_iter(device.lingo().top[0].1.iter().map(|run| run.score));
        assert_eq!((top, device.results_logged()), (vec![500], 1));
    }
}

#[test]
fn a_guess_outlasts_a_restart_and_a_run_the_loss_of_its_last_answer() {
    let mut run = scored();
    for word in 0..3 {
        (0..5).for_each(|_| run.guess("laiva"));
        run.device.in_lingo(Event::Guess("laiva".into()));
        let Some(Request::GuessInRun { turn, word: guess }) = run.device.requests().pop() else {
            panic!("no guess")
        };
        run.device.restart();
        assert_eq!(run.device.solo().board.rows.last(), Some(&Row::Waiting(guess.clone())));
        if word == 2 {
            run.solo.guess(turn, guess).unwrap();
        }
        run.socket = run.device.be_welcomed_with(run.solo.view());
        if word < 2 {
            run.answer();
            run.ask_for_next_word();
            run.answer();
        }
    }
    assert_eq!((run.device.solo().place, run.device.results_logged()), (Some(1), 1));
}
