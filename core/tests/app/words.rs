//! What is particular to a word that is played by itself.

use mikla_core::{
    app::{
        self, Missing, Part, Route, Setting,
        lingo::{Cue, Event, Stage},
    },
    lingo::{Length, WordLanguage},
    numble::PuzzleNumber,
};

use crate::{device::Device, numble::CHRISTMAS};

fn at_the_daily() -> Device {
    let mut device = Device::fresh(CHRISTMAS, Route::Lingo);
    device.in_lingo(Event::ShowDaily(true));
    device
}

#[test]
fn only_a_friend_s_word_and_a_run_take_letters_that_are_no_word() {
    let yesterday = Event::OpenDay(PuzzleNumber::new(358).unwrap());
    for opening in [Event::ShowDaily(true), yesterday, Event::Practise] {
        let mut device = at_the_daily();
        device.in_lingo(opening);
        [Event::Typing, Event::Guess]
            .iter()
            .for_each(|event| device.in_lingo(event("aeiou".into())));
        assert_eq!(device.cues, [Cue::UnknownWord.into()]);
        assert_eq!((device.word().board.rows.len(), &*device.lingo().typed), (0, "aeiou"));
    }
    let (mut sender, mut friend) = (at_the_daily(), at_the_daily());
    sender.in_lingo(Event::SetWord("zorro".into()));
    friend.send(app::Event::Link(sender.clipboard.clone().unwrap()));
    sender.in_lingo(Event::Start(Length::Five));
    for mut device in [sender, friend] {
        device.in_lingo(Event::Guess("aeiou".into()));
        assert_eq!(device.lingo().stage.board().unwrap().rows.len(), 1);
    }
}

#[test]
fn hard_mode_hides_the_first_letter_and_is_fixed_by_the_first_guess() {
    let mut device = at_the_daily();
    let mut first_letter = |hard, guess: &str| {
        device.send(app::Event::Set(Setting::HardMode(hard)));
        device.in_lingo(Event::Guess(guess.into()));
        device.word().board.hints[0].is_some()
    };
    let shown =
        [(false, ""), (true, ""), (true, "xylem"), (false, "")].map(|it| first_letter(it.0, it.1));
    assert_eq!(shown, [true, false, false, false]);
}

#[test]
fn a_first_word_shows_the_rules_and_has_the_letter_panel() {
    let mut device = at_the_daily();
    assert!(device.word().shows_rules && device.lingo().letter_panel);
    device.in_lingo(Event::RulesSeen);
    device.restart();
    assert!(!device.word().shows_rules);
    device.in_lingo(Event::Start(Length::Five));
    assert!(!device.lingo().letter_panel);
}

#[test]
fn the_panel_is_qwerty_and_has_every_letter_of_its_language() {
    for language in WordLanguage::all() {
        let keys = language.keyboard().concat();
        assert!(keys.ends_with("qwertyuiopasdfghjklzxcvbnm"));
        assert!(language.letters().chars().all(|letter| keys.contains(letter)));
    }
}

#[test]
fn a_page_shows_lingo_before_it_has_the_words_and_keeps_a_guess_for_them() {
    let mut device = at_the_daily();
    device.restart_without_parts();
    device.add(Part::lingo());
    device.in_lingo(Event::Guess("crane".into()));
    assert!(matches!(&device.lingo().stage, Stage::Word(word) if word.board.rows.is_empty()));
    assert_eq!(device.missing(), Some(Missing::Words));
    device.add(Part::words());
    assert_eq!((device.word().board.rows.len(), device.missing()), (1, None));
}
