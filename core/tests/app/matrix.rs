//! Every board has every feature. A new variant or language joins this table by being in `Ruleset::all`.

use mikla_core::{
    app::{
        self, Route, Screen, Setting, lingo, numble,
        review::{DayStatus, Review},
    },
    guessing::Tip,
    lingo::{Length, Lexicon},
    marks::{Mark, clues},
    numble::{Key, PuzzleNumber},
    puzzle::{Game, Moves, Ruleset, Score, Source},
};

use crate::{device::Device, numble::CHRISTMAS};

pub fn boards() -> impl Iterator<Item = Ruleset> {
    Ruleset::all().filter(|it| matches!(it, Ruleset::Numble(_) | Ruleset::Lingo(_, Length::Five)))
}

#[derive(Clone, Copy)]
enum Action {
    Practise,
    Hint,
    GiveUp,
    Coach,
    Trends,
    Share,
    PassOn,
    Browse,
    OpenDay(PuzzleNumber),
}

struct Player {
    device: Device,
    ruleset: Ruleset,
}

impl Device {
    pub fn review(&mut self) -> Review {
        match self.cues.pop() {
            Some(
                app::Cue::Numble(numble::Cue::Review(review))
                | app::Cue::Lingo(lingo::Cue::Review(review)),
            ) => review,
            other => panic!("no review: {other:?}"),
        }
    }
}

impl Player {
    fn new(ruleset: Ruleset) -> Self {
        let mut device = Device::new(CHRISTMAS, Route::of(ruleset));
        ruleset
            .language()
            .into_iter()
            .for_each(|it| device.send(app::Event::Set(Setting::Words(it))));
        Self { device, ruleset }
    }

    fn practising(ruleset: Ruleset) -> (Self, Game) {
        let mut player = Self::new(ruleset);
        player.act(Action::Practise);
        let board = &player.device.save["boards"][0];
        let mut game = match board.get("lingo") {
            Some(word) => serde_json::json!({ "lingo": word }),
            None => serde_json::json!({ "numble": board["game"] }),
        };
        let game = serde_json::from_value(game.take()).expect("a game");
        (player, game)
    }

    fn act(&mut self, action: Action) {
        use {lingo::Event as L, numble::Event as N};
        let Ruleset::Numble(variant) = self.ruleset else {
            return self.device.in_lingo(match action {
                Action::Practise => L::Practise,
                Action::Hint => L::Hint,
                Action::GiveUp => L::GiveUp,
                Action::Coach => L::Coach,
                Action::Trends => L::Insights(self.device.source()),
                Action::Share => L::Share,
                Action::PassOn => L::PassOn,
                Action::Browse => L::Browse(None),
                Action::OpenDay(day) => L::OpenDay(day),
            });
        };
        self.device.press(match action {
            Action::Practise => N::Practise(variant),
            Action::Hint => N::Hint,
            Action::GiveUp => N::GiveUp,
            Action::Coach => N::Coach,
            Action::Trends => N::Insights,
            Action::Share => N::Share,
            Action::PassOn => N::PassOn,
            Action::Browse => N::Browse(variant, None),
            Action::OpenDay(day) => N::OpenDay(variant, day),
        });
        if matches!(action, Action::PassOn) {
            self.device.press(N::CopyLink);
        }
    }

    fn guess(&mut self, text: &str) {
        if self.ruleset.language().is_some() {
            self.device.in_lingo(lingo::Event::Typing(text.into()));
            return self.device.in_lingo(lingo::Event::Guess(text.into()));
        }
        (0..10).for_each(|_| self.device.press(numble::Event::Key(Key::Backspace)));
        self.device.guess(text);
    }

    fn win(&mut self, game: &Game) {
        game.answers().iter().for_each(|answer| self.guess(answer));
    }

    fn rows(&self) -> usize {
        match &self.device.view.screen {
            Screen::Lingo(_) => self.device.word().board.rows.len(),
            _ => self.device.marked_rows(),
        }
    }

    fn copied(&mut self, action: Action) -> String {
        self.act(action);
        self.device.clipboard.clone().expect("a clipboard")
    }

    fn open_link_in(&mut self, text: &str) {
        self.device.send(app::Event::Link(text[text.find("mikla://").expect("a link")..].into()));
    }
}

/// Guesses that the game takes, and that solve none of its boards.
pub fn misses(game: &Game) -> impl Iterator<Item = String> {
    let pairs = || (1..100_i32).flat_map(|a| (1..100).map(move |b| (a, b)));
    let classic = pairs().flat_map(|(a, b)| {
        [
            format!("{a}+{b}={}", a + b),
            format!("{a}-{b}={}", a - b),
            format!("{a}*{b}={}", a * b),
            format!("{}/{a}={b}", a * b),
        ]
    });
    let words =
        game.ruleset().language().into_iter().flat_map(|it| Lexicon::of(it).words(Length::Five));
    let long = ["(2+5)*6=42", "8*9-6/3=70", "15+4²-2=29", "111+11=122", "999-99=900", "77*77=5929"]
        .map(String::from);
    let is_miss = move |text: &String| {
        let played = game.replay(&Moves { guesses: vec![text.clone()], taps: Vec::new() });
        played.is_ok_and(|it| {
            it.boards().iter().all(|rows| rows[0].iter().any(|it| it.mark != Mark::Correct))
        })
    };
    words.map(ToString::to_string).chain(long).chain(classic).filter(is_miss)
}

fn miss(game: &Game) -> String {
    misses(game).next().expect("a miss")
}

fn hard_mode(ruleset: Ruleset) {
    let (mut player, game) = Player::practising(ruleset);
    player.device.send(app::Event::Set(Setting::HardMode(true)));
    let ignores = |first: &str, second: &str| {
        let is_dropped =
            |it: &mikla_core::marks::Clue| it.mark != Mark::Absent && !second.contains(it.symbol);
        game.answers().iter().all(|answer| clues(answer, first).iter().any(is_dropped))
    };
    let some = Vec::from_iter(misses(&game).take(60));
    let mut pairs = some.iter().flat_map(|first| some.iter().map(move |second| (first, second)));
    let (first, second) =
        pairs.find(|(first, second)| ignores(first, second)).expect("a lax guess");
    player.guess(first);
    player.device.restart();
    player.guess(second);
    assert_eq!(player.rows(), 1);
    assert!(format!("{:?}", player.device.cues.last()).contains("Hard("));
    player.act(Action::GiveUp);
    assert!(player.copied(Action::Share).contains(&format!("X/{}*", ruleset.rows())));
}

fn hints(ruleset: Ruleset) {
    let (mut player, game) = Player::practising(ruleset);
    (0..4).for_each(|_| player.act(Action::Hint));
    let tips = Vec::from_iter(player.device.cues.iter().filter_map(|cue| match cue {
        app::Cue::Numble(numble::Cue::Hinted(tip)) | app::Cue::Lingo(lingo::Cue::Hinted(tip)) => {
            Some(*tip)
        }
        _ => None,
    }));
    let [Tip::Left(1..), Tip::Uses(used), Tip::Tile { place, symbol }] = tips[..] else {
        panic!("{tips:?}")
    };
    let answer = &game.answers()[0];
    assert!(answer.contains(used) && answer.chars().nth(place) == Some(symbol));
    player.win(&game);
    assert!(player.copied(Action::Share).contains('💡'));
}

fn time_coach_statistics_and_trends(ruleset: Ruleset) {
    let (mut player, game) = Player::practising(ruleset);
    let guesses = 1 + game.answers().len();
    player.device.send(app::Event::Set(Setting::ShowTime(true)));
    player.guess(&miss(&game));
    player.device.wait(65_000);
    player.win(&game);
    assert!(
        player.copied(Action::Share).contains(&format!("{guesses}/{} ⏱ 1:05\n", ruleset.rows()))
    );
    assert_eq!(player.device.about().statistics.wins_by_guesses[guesses - 1], 1);

    player.act(Action::Coach);
    let Review::Analysis(puzzle, analysis) = player.device.review() else { panic!() };
    let counts = Vec::from_iter(analysis.steps.iter().map(|step| step.boards[0].after.answers > 0));
    assert_eq!(
        (puzzle, counts.len(), counts[0], counts[guesses - 1]),
        (player.device.about().puzzle, guesses, true, false)
    );

    player.act(Action::Practise);
    player.act(Action::GiveUp);
    player.act(Action::Trends);
    let Review::Insights(statistics, insights) = player.device.review() else { panic!() };
    assert_eq!((statistics.played, statistics.wins), (2, 1));
    assert_eq!(
        (insights.trend[0].score, &insights.openings[0].name),
        (guesses as u32, &miss(&game))
    );
}

fn challenges_with_replies(ruleset: Ruleset) {
    let ((mut sender, game), mut friend) = (Player::practising(ruleset), Player::new(ruleset));
    sender.win(&game);
    friend.open_link_in(&sender.copied(Action::PassOn));
    friend.guess(&miss(&game));
    friend.win(&game);
    let rival = |player: &Player| player.device.about().rival.as_ref().map(|rival| rival.score);
    let boards = game.answers().len() as u32;
    assert_eq!(rival(&friend), Some(Score::Guesses(boards)));
    sender.open_link_in(&friend.copied(Action::Share));
    assert_eq!(rival(&sender), Some(Score::Guesses(boards + 1)));
}

fn daily_and_archive(ruleset: Ruleset) {
    let mut player = Player::new(ruleset);
    for (day, source) in [(359, Source::Daily), (340, Source::Archive)] {
        let day = PuzzleNumber::new(day).expect("a day");
        let Some(game) = Game::daily(ruleset, day) else { return assert!(!ruleset.has_daily()) };
        player.act(Action::OpenDay(day));
        player.win(&game);
        assert_eq!((player.device.source(), player.device.about().statistics.wins), (source, 1));
    }
    let mut other = Player::new(ruleset);
    other.device.import(&player.device.export());
    other.act(Action::Browse);
    let Review::Month(month) = other.device.review() else { panic!() };
    let won = month
        .days
        .iter()
        .flatten()
        .filter(|it| it.standing == DayStatus::Finished(Score::Guesses(1)));
    assert_eq!(Vec::from_iter(won.map(|day| day.puzzle.get())), [340, 359]);
}

macro_rules! on_every_board {
    ($($feature:path as $name:ident,)*) => {
        $(#[test]
        fn $name() {
            boards().inspect(|ruleset| println!("{ruleset}")).for_each($feature);
        })*
    };
}

on_every_board! {
    hard_mode as every_board_has_hard_mode_and_can_be_given_up,
    hints as every_board_has_practice_with_hints,
    time_coach_statistics_and_trends as every_board_has_a_solving_time_a_coach_statistics_and_trends,
    challenges_with_replies as every_board_has_challenges_with_replies,
    daily_and_archive as every_daily_has_an_archive,
    crate::rooms::played_in_a_room as every_board_is_a_room_s_game,
}
