use mikla_core::{
    app::{
        Event, Route, Screen,
        achievements::{Achievement::*, *},
        bubble, lingo,
    },
    bubble::Level,
    lingo::Length,
};

use crate::{
    device::Device,
    numble::{MISSES, christmas},
};

impl Device {
    fn achievements(&mut self, wanted: fn(&Progress) -> bool) -> Vec<Achievement> {
        self.send(Event::Open(Route::Home));
        let Screen::Home(home) = &self.view.screen else { panic!("not Home") };
        home.achievements.iter().filter(|s| wanted(s)).map(|s| s.achievement).collect()
    }
}

#[test]
fn results_of_all_three_games_earn_achievements_here_and_wherever_they_are_imported() {
    let mut device = christmas();
    MISSES[..5].iter().for_each(|miss| device.guess(miss));
    device.win();
    assert_eq!(device.achievements(|s| s.is_earned()), [FirstEquation, OnTheLastRow]);
    device.send(Event::Open(Route::Bubble));
    device.begin(bubble::Event::Start(Level::Easy));
    device.pop_all(100);
    device.send(Event::Open(Route::Lingo));
    device.in_lingo(lingo::Event::Start(Length::Five));
    device.play_words(&[0, 0, 0, 0, 6, 6, 6]);
    let earned = [AllRounder, FirstEquation, OnTheLastRow, FirstGrid, FirstWord, LongRun];
    assert_eq!(device.achievements(|s| s.is_earned()), earned);

    let mut other = christmas();
    assert_eq!(other.achievements(|s| s.progress > 0), []);
    other.import(&device.export());
    assert_eq!(other.achievements(|s| s.is_new), earned);
}

#[test]
fn an_achievement_is_new_once_and_outlasts_the_streak_that_earned_it() {
    let mut device = Device::new("2026-12-10 09:00", Route::Numble);
    (10..16).for_each(|day| device.win_on(&format!("2026-12-{day} 09:00")));
    device.send(Event::AchievementsSeen);
    device.win_on("2026-12-16 09:00");
    device.set_clock("2026-12-25 09:00");
    assert_eq!(device.achievements(|s| s.is_new), [WeekStreak]);
    device.send(Event::AchievementsSeen);
    device.restart();
    assert_eq!(device.achievements(|s| s.is_new), []);
    assert_eq!(device.achievements(|s| s.is_earned()), [FirstEquation, InTwo, WeekStreak]);
}
