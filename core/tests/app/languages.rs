//! Lingo's two languages, that of its words and that of its screens; giving up; and a friend's word.

use mikla_core::{
    app::{
        self, Route, Setting,
        lingo::{Cue, Event, FriendsWord, Stage},
    },
    lingo::{Length, Lexicon, Outcome, WordLanguage},
};

use crate::{device::Device, numble::CHRISTMAS};

fn english() -> WordLanguage {
    "en".parse().expect("a code")
}

impl Device {
    fn choose_words(&mut self, language: WordLanguage) {
        self.send(app::Event::Set(Setting::Words(language)));
    }

    fn friends_word(&self) -> &FriendsWord {
        let Stage::Challenge(word) = &self.lingo().stage else {
            panic!("{:?}", self.lingo().stage)
        };
        word
    }

    fn set_word(&mut self, typed: &str) -> String {
        self.in_lingo(Event::SetWord(typed.into()));
        self.clipboard.clone().expect("a clipboard")
    }

    fn best_scores(&self) -> Vec<u32> {
        self.lingo().top[0].1.iter().map(|run| run.score).collect()
    }
}

#[test]
fn a_player_with_saved_games_keeps_latvian_screens_until_they_choose_the_words() {
    let mut device = Device::new(CHRISTMAS, Route::Lingo);
    let shown = |device: &Device| device.view.settings.language().code();
    device.in_lingo(Event::Start(Length::Five));
    device.restart();
    assert_eq!(shown(&device), "en");

    // As release 0.1.0 left it.
    device.save["lingo"].as_object_mut().unwrap().remove("knows_latvian").unwrap();
    device.relaunch();
    assert_eq!((shown(&device), device.solo().board.language), ("lv", WordLanguage::LATVIAN));
    device.send(app::Event::Open(Route::Home));
    assert_eq!(shown(&device), "en");
    device.send(app::Event::Open(Route::Lingo));
    device.choose_words(WordLanguage::LATVIAN);
    assert_eq!(shown(&device), "en");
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
    assert_eq!(device.daily_word().statistics.current_streak, 1);

    device.choose_words(WordLanguage::LATVIAN);
    assert_eq!(device.daily_word().board.rows.len(), 1);
    device.in_lingo(Event::GiveUp);
    let daily = device.daily_word();
    assert_eq!(daily.ending.as_ref().unwrap().answer.as_str(), "līnis");
    assert_eq!((daily.statistics.played, daily.statistics.current_streak), (1, 0));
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
    assert_eq!(friend.friends_word().board.language, english());
    assert!(!serde_json::to_string(&friend.view).unwrap().contains("proxy"));
    friend.restart();
    for _ in 0..2 {
        friend.send(app::Event::Link(first.clone()));
        friend.in_lingo(Event::Guess("grāmata".into()));
    }
    friend.in_lingo(Event::Share);
    let shared = friend.clipboard.clone().unwrap();
    assert!(shared.starts_with("Lingo 2/6") && shared.ends_with(&first), "{shared}");
    assert_eq!(friend.results_logged(), 1);
}
