//! The coach, on games whose guesses tell it the least.

use std::time::Instant;

use mikla_core::{
    Seed,
    app::{App, Effect, Event, Now, Report, Route, numble},
    numble::{Key, Variant},
    save::Save,
};
use mikla_rig::bench::at_most;

/// A daily of each of the two largest shapes.
const GAMES: [(&str, &str); 2] = [
    ("2026-01-01", "11+11=22 10+10=20 10+11=21 11+10=21 20+20=40 22+22=44"),
    ("2075-12-31", "99+11=110 11+99=110 90+10=100 10+90=100 99+10=109 10+99=109"),
];

const PRO_GAME: (&str, &str) =
    ("2026-12-25", "0*1111=0 0*1110=0 0*1100=0 0*1000=0 0*1001=0 0*1011=0");

/// Guesses that tell much, and some that tell little, so that each kind of search is made.
const MAXI_GAMES: [(&str, &str); 3] = [
    ("2027-01-01", "8+56-23=41 15+4²-2=29 (2+5)*6=42 999-99=900 77*77=5929 111+11=122"),
    ("2027-01-02", "0*111111=0 0*222222=0 0*333333=0 0*444444=0 0*555555=0 0*666666=0"),
    ("2027-01-03", "77*77=5929 111+11=122 999-99=900 8*9-6/3=70 (1+4)³=125 12+34+5=51"),
];

pub fn slowest_analysis() {
    let maxi = MAXI_GAMES.into_iter().map(|game| analysis_ms(Variant::Maxi, game));
    at_most("milliseconds for a whole analysis of Maxi", maxi.fold(0.0, f64::max), 1_000.0);
    at_most("milliseconds for a whole analysis of Pro", analysis_ms(Variant::Pro, PRO_GAME), 500.0);
    let slowest =
        GAMES.into_iter().map(|game| analysis_ms(Variant::Classic, game)).fold(0.0, f64::max);
    at_most("milliseconds for a whole analysis", slowest, 200.0);
}

fn analysis_ms(variant: Variant, (date, guesses): (&str, &str)) -> f64 {
    let now = Now { date: date.parse().expect("a date"), ..Now::default() };
    let mut app = App::new(Save::default(), Seed(1));
    app.update(Event::Open(Route::Numble), now);
    app.update(Event::Numble(numble::Event::Play(variant)), now);
    for guess in guesses.split(' ') {
        for key in guess.chars().map(Key::Symbol).chain([Key::Enter]) {
            app.update(Event::Numble(numble::Event::Key(key)), now);
            app.report(Report::Saved(Ok(())), now);
        }
    }
    let mut effects = app.update(Event::Numble(numble::Event::Coach), now).effects;
    let Some(Effect::Work(analysis)) = effects.pop() else { panic!("the coach was not asked") };
    let started = Instant::now();
    analysis.run();
    started.elapsed().as_secs_f64() * 1000.0
}
