//! Lingo's two languages, that of its words and that of its screens; giving up; and a friend's word.

use mikla_core::{
    app::{
        self, Route, Setting,
        lingo::{Cue, Event},
    },
    lingo::{Length, Lexicon, Outcome, WordLanguage},
    puzzle::{Ruleset, Score},
    texts::Language,
};

use crate::{device::Device, numble::CHRISTMAS, online::agreed};

pub fn english() -> WordLanguage {
    "en".parse().expect("a code")
}

impl Device {
    pub fn choose_words(&mut self, language: WordLanguage) {
        self.send(app::Event::Set(Setting::Words(language)));
    }

    pub fn set_word(&mut self, typed: &str) -> String {
        self.in_lingo(Event::SetWord(typed.into()));
        self.clipboard.clone().expect("a clipboard")
    }

    fn best_scores(&self) -> Vec<u32> {
        self.lingo().top[0].1.iter().map(|run| run.score).collect()
    }
}

#[test]
fn the_screens_follow_the_app_s_language_whatever_an_old_save_guessed() {
    let mut device = Device::new(CHRISTMAS, Route::Lingo);
    device.in_lingo(Event::Start(Length::Five));
    device.save["lingo"]["knows_latvian"] = true.into();
    device.relaunch();
    assert_eq!(device.view.settings.language().code(), "en");
    assert_eq!(device.solo().board.language, WordLanguage::LATVIAN);
}

#[test]
fn english_runs_have_their_own_records_on_any_device_and_giving_up_costs_a_heart() {
    let mut device = Device::new(CHRISTMAS, Route::Lingo);
    device.choose_words(english());
    device.in_lingo(Event::Start(Length::Five));
    device.play_words(&[1]);
    for hearts in [2, 1, 0] {
        device.wait(1_000);
        device.in_lingo(Event::NextWord);
        device.in_lingo(Event::GiveUp);
        let ending = device.solo().ending.clone().unwrap();
        assert_eq!((device.solo().hearts, ending.outcome), (hearts, Outcome::Missed));
        assert!(Lexicon::of(english()).words(Length::Five).contains(&ending.answer));
    }
    device.in_lingo(Event::Share);
    assert!(
        device
            .clipboard
            .as_ref()
            .unwrap()
            .starts_with("Lingo (English), 5 letters: 200 points, 1 word")
    );
    assert!(device.log.contains(r#""lingo_run""#));

    let mut other = Device::new(CHRISTMAS, Route::Lingo);
    other.import(&device.export());
    assert_eq!(other.best_scores(), [0; 0]);
    other.choose_words(english());
    assert_eq!(other.best_scores(), [200]);
}

#[test]
fn each_language_has_its_own_daily_and_streak_and_keeps_its_board() {
    let mut device = Device::new(CHRISTMAS, Route::Lingo);
    device.guess_daily_word(&["laime"]);
    device.choose_words(english());
    device.guess_daily_word(&["might"]);
    device.in_lingo(Event::Share);
    assert!(
        device.clipboard.as_ref().unwrap().starts_with("Lingo (English) 359 1/6\n\n🟩🟩🟩🟩🟩")
    );
    assert_eq!(device.word().about.statistics.current_streak, 1);

    device.choose_words(WordLanguage::LATVIAN);
    device.guess_daily_word(&[]);
    assert_eq!(device.word().board.rows.len(), 1);
    device.in_lingo(Event::GiveUp);
    let daily = device.word();
    assert_eq!(daily.ending.as_ref().unwrap().answer.as_str(), "līnis");
    assert_eq!((daily.about.statistics.played, daily.about.statistics.current_streak), (1, 0));
    assert_eq!(device.results_logged(), 2);
}

#[test]
fn a_friend_s_word_comes_by_link_waits_behind_another_and_counts_once() {
    let (mut sender, mut friend) =
        (Device::new(CHRISTMAS, Route::Lingo), Device::new(CHRISTMAS, Route::Home));
    for typed in ["", "four", "my cats", "sk0la1"] {
        sender.cues.clear();
        assert_eq!(
            (sender.set_word(typed), &sender.cues[..]),
            (String::new(), &[Cue::NotAWord.into()][..])
        );
    }
    let [first, second] = [" Gra\u{304}mata ", "proxy"].map(|typed| sender.set_word(typed));
    assert!(first.starts_with("mikla://lingo/word-") && !second.contains("proxy"));

    friend.send(app::Event::Link(first.clone()));
    friend.in_lingo(Event::Guess("grābeka".into()));
    friend.send(app::Event::Link(second));
    assert_eq!(friend.word().board.language, english());
    assert!(!serde_json::to_string(&friend.view).unwrap().contains("proxy"));
    friend.restart();
    for _ in 0..2 {
        friend.send(app::Event::Link(first.clone()));
        friend.in_lingo(Event::Guess("grāmata".into()));
    }
    friend.in_lingo(Event::Share);
    let shared = friend.clipboard.clone().unwrap();
    assert!(
        shared.starts_with("Lingo (Latviešu) challenge 2/6")
            && shared.contains("mikla://lingo/word-"),
        "{shared}"
    );
    assert_eq!(friend.results_logged(), 1);
}

#[test]
fn the_words_are_the_chosen_ones_or_the_latest_game_s_or_the_app_s() {
    let latvian = WordLanguage::LATVIAN;
    let mut device = Device::fresh(CHRISTMAS, Route::Home);
    let word = device.go_home().today[2].ruleset;
    device.send(app::Event::OpenDaily(word));
    assert_eq!(device.word().board.language, english());
    device.send(app::Event::Set(Setting::SystemLanguage(Language::best_for(["lv"]))));
    assert_eq!(device.view.words, latvian);

    device.in_lingo(Event::Guess("might".into()));
    assert_eq!(device.view.words, english());
    device.follow(&Device::new(CHRISTMAS, Route::Lingo).set_word("skola"));
    device.in_lingo(Event::Guess("skola".into()));
    assert_eq!((device.word().board.language, device.view.words), (latvian, english()));

    let mut other = Device::fresh(CHRISTMAS, Route::Home);
    other.send(app::Event::Set(Setting::Language(Some(Language::best_for(["lv"])))));
    other.import(&device.export());
    assert_eq!(other.view.words, english());
    other.choose_words(latvian);
    assert_eq!(other.view.words, latvian);
}

#[test]
fn a_shared_word_s_link_opens_its_language_and_changes_no_setting() {
    let mut sender = agreed(Route::Lingo);
    sender.choose_words(english());
    sender.guess_daily_word(&["might"]);
    sender.in_lingo(Event::Share);
    let link = sender.clipboard.as_ref().unwrap().lines().last().unwrap();
    assert_eq!(link, "https://a.example/lingo?code=daily-en");

    let mut friend = Device::new(CHRISTMAS, Route::Home);
    for (link, language) in [(link, english()), ("mikla://lingo/daily", WordLanguage::LATVIAN)] {
        friend.follow(link);
        assert_eq!(
            (friend.word().board.language, friend.view.words),
            (language, WordLanguage::LATVIAN)
        );
    }
}

#[test]
fn lingo_s_card_speaks_of_the_chosen_language_s_word_and_the_shared_text_of_all_that_were_played() {
    let mut device = Device::new(CHRISTMAS, Route::Lingo);
    device.guess_daily_word(&["mājās"; 6]);
    device.choose_words(english());
    device.guess_daily_word(&["light", "might"]);
    let mut other = Device::fresh(CHRISTMAS, Route::Home);
    device.set_clock("2026-12-25 09:01");
    other.choose_words(english());
    other.import(&device.export());
    for device in [&mut device, &mut other] {
        let word = device.go_home().featured.remove(2);
        assert_eq!(
            (word.ruleset, word.score, word.streak()),
            (Ruleset::daily_word(english()), Some(Score::Guesses(2)), 1)
        );
        device.send(app::Event::ShareToday);
        assert_eq!(
            device.clipboard.as_deref(),
            Some("Mikla 359\n\n🔤 Lingo (English) 2/6\n🔤 Lingo (Latviešu) X/6")
        );
        device.guess_daily_word(&[]);
        assert_eq!((device.word().board.marked_rows().len(), device.streaks()), (2, (1, 1)));
    }
}

#[test]
fn a_run_keeps_its_own_language_s_lists_when_the_words_are_switched() {
    let mut device = Device::new(CHRISTMAS, Route::Lingo);
    device.in_lingo(Event::Start(Length::Five));
    device.play_words(&[0]);
    device.choose_words(english());
    device.play_words(&[6, 6, 6]);
    assert_eq!((device.lingo().words, device.best_scores()), (WordLanguage::LATVIAN, vec![500]));
}
