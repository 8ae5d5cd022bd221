//! A challenge goes to a friend and comes back, in every game.

use mikla_core::{
    app::{Event, Route, bubble, lingo, numble},
    bubble::{Cell, Level},
    numble::Variant,
    puzzle::{Score, Source},
};

use crate::{
    device::Device,
    numble::{CHRISTMAS, christmas},
};

impl Device {
    fn copied_link(&self) -> String {
        let text = self.clipboard.as_ref().expect("a clipboard");
        text.split_whitespace().last().expect("a link").into()
    }

    fn make(&mut self, answer: &str) -> String {
        if answer.contains('=') {
            self.send(Event::Open(Route::Numble));
            self.press(numble::Event::MakePuzzle(answer.into()));
            self.press(numble::Event::CopyLink);
        } else {
            self.send(Event::Open(Route::Lingo));
            self.set_word(answer);
        }
        self.copied_link()
    }

    fn send_back(&mut self) -> String {
        self.send(match self.view.screen.route() {
            Route::Numble => Event::Numble(numble::Event::Share),
            Route::Bubble => Event::Bubble(bubble::Event::Share),
            _ => Event::Lingo(lingo::Event::Share),
        });
        self.copied_link()
    }
}

#[test]
fn the_maker_sees_the_friend_s_board_at_once_on_any_device_and_never_plays_it() {
    for (answer, miss) in [("7*8=56", "6*7=42"), ("2+3*4=14", "48-32=16"), ("skola", "sakta")] {
        for (gives_up, score, rows) in [(false, Score::Guesses(2), 2), (true, Score::Lost, 1)] {
            let (mut maker, mut friend) = (christmas(), christmas());
            let link = maker.make(answer);
            maker.follow(&link);
            maker.enter(answer);
            assert_eq!((maker.about().is_own, maker.rows_shown()), (true, 0), "{answer}");

            friend.follow(&link);
            friend.enter(miss);
            if gives_up {
                friend.give_up()
            } else {
                friend.enter(answer)
            }
            let mut other = christmas();
            assert_eq!(
                other.import(&maker.export()),
                Default::default(),
                "a challenge that was sent is no game"
            );
            for device in [&mut maker, &mut other] {
                device.follow(&friend.send_back());
                let about = device.about();
                assert_eq!(
                    (about.is_own, about.rival.as_ref().map(|it| it.score)),
                    (true, Some(score)),
                    "{answer}"
                );
                assert_eq!((device.rows_shown(), about.statistics.played), (rows, 0), "{answer}");
            }
        }
    }
}

#[test]
fn an_answer_that_was_met_in_practice_is_a_new_game_unless_that_game_was_passed_on() {
    for passes_on in [false, true] {
        let mut device = christmas();
        device.press(numble::Event::Play(Variant::Hard));
        let link = christmas().make(&device.dealt_answers()[0]);
        device.win_practice();
        if passes_on {
            device.press(numble::Event::PassOn);
        }
        device.follow(&link);
        assert_eq!((device.source(), device.ending().is_some()), (Source::Challenge, passes_on));
    }
}

#[test]
fn a_link_opens_its_own_variant_whose_rules_a_newcomer_has_yet_to_see() {
    let mut device = Device::fresh(CHRISTMAS, Route::Home);
    for link in [&christmas().make("2+3*4=14"), "mikla://numble/daily-pro"] {
        device.follow(link);
        assert_eq!((device.game().variant, device.numble().help_seen.len()), (Variant::Pro, 0));
    }
    device.press(numble::Event::HelpSeen(Variant::Pro));
    assert_eq!(Vec::from_iter(&device.numble().help_seen), [&Variant::Pro]);
}

#[test]
fn a_race_goes_back_won_or_lost_and_opens_at_the_sender_s_scorecard() {
    for (wins, score, popped) in [(true, Score::Time { ms: 1_300 }, 13), (false, Score::Lost, 1)] {
        let (mut sender, mut friend) = (Device::new(CHRISTMAS, Route::Bubble), christmas());
        sender.begin(bubble::Event::Start(Level::Medium));
        sender.pop_all(1_000);
        sender.bubble(bubble::Event::Challenge);
        let link = sender.copied_link();

        friend.follow(&link);
        friend.begin(bubble::Event::Race(None));
        if wins {
            friend.pop_all(100);
        } else {
            [Cell::Number(1), Cell::Bomb].into_iter().for_each(|cell| friend.tap(cell));
            friend.wait(500);
        }
        sender.follow(&friend.send_back());
        let race = sender.grid().race.unwrap();
        assert_eq!(
            (race.score, race.popped, sender.scorecard().outcome.unwrap().time_ms),
            (score, popped, 13_000)
        );

        friend.restart();
        friend.follow(&link);
        assert_eq!(friend.scorecard().outcome.is_ok(), wins);
    }
}

#[test]
fn a_word_in_a_later_release_s_language_is_played_and_leaves_the_save_readable() {
    let mut device = Device::new("2026-12-25 09:00", Route::Home);
    device.follow("mikla://lingo/word-aae3b8b13821a0e66e");
    device.enter("xxxxx");
    device.restart();
    assert_eq!((device.word().board.language.to_string(), device.rows_shown()), ("de".into(), 1));
}
