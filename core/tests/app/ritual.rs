//! The dailies that a player plays, one after another.

use mikla_core::{
    app::{self, Next, Route, Screen, lingo},
    numble::{PuzzleNumber, Variant},
    puzzle::{Game, Ruleset},
};

use crate::device::Device;

const MAXI: Ruleset = Ruleset::Numble(Variant::Maxi);

impl Device {
    /// Gives where its result leads.
    fn win_daily(&mut self, ruleset: &str) -> Option<Next> {
        let (ruleset, today) =
            (ruleset.parse().expect("a ruleset"), PuzzleNumber::on(self.now.date)?);
        self.send(app::Event::OpenDaily(ruleset));
        assert_eq!(self.about().next, None);
        let answer = Game::daily(ruleset, today)?.answers().remove(0);
        match ruleset {
            Ruleset::Numble(_) => self.guess(&answer),
            _ => self.in_lingo(lingo::Event::Guess(answer)),
        }
        self.about().next
    }

    fn on_home(&mut self) -> String {
        self.send(app::Event::Open(Route::Home));
        let Screen::Home(home) = &self.view.screen else { panic!() };
        Vec::from_iter(home.today.iter().map(|it| format!("{} {}", it.ruleset, it.streak())))
            .join(", ")
    }
}

#[test]
fn a_newcomer_is_led_through_a_daily_of_each_game() {
    let mut device = Device::fresh("2026-12-01 08:00", Route::Home);
    assert_eq!(device.on_home(), "numble-classic 0, bubble-hard 0, lingo-en-5 0");
    assert_eq!(device.win_daily("numble-classic"), Some(Next::Daily(Ruleset::DAILY_GRID)));
}

#[test]
fn home_settles_on_what_is_played_and_the_last_result_leads_to_one_text_for_all() {
    let mut device = Device::fresh("2026-12-01 08:00", Route::Home);
    for day in 1..=3 {
        device.set_clock(&format!("2026-12-0{day} 08:00"));
        ["numble-maxi", "lingo-en-5", "lingo-lv-5"].iter().for_each(|it| _ = device.win_daily(it));
    }
    device.set_clock("2026-12-04 08:00");
    assert_eq!(device.on_home(), "numble-maxi 3, lingo-en-5 3, lingo-lv-5 3");
    let next = ["lingo-en-5", "lingo-lv-5", "numble-maxi"].map(|it| device.win_daily(it));
    let latvian = "lingo-lv-5".parse().unwrap();
    assert_eq!(next, [Next::Daily(latvian), Next::Daily(MAXI), Next::ShareAll].map(Some));
    device.send(app::Event::ShareToday);
    assert_eq!(
        device.clipboard.as_deref(),
        Some("Mikla 338\n\n🔢 Numble Maxi 1/6\n🔤 Lingo (English) 1/6\n🔤 Lingo (Latviešu) 1/6")
    );

    device.set_clock("2026-12-18 08:00");
    device.win_daily("numble-maxi");
    device.set_clock("2026-12-21 08:00");
    assert_eq!(device.on_home(), "numble-maxi 0");
    assert_eq!(device.win_daily("numble-maxi"), None);
}
