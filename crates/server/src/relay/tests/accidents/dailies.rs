//! One player plays every daily on two devices, and a friend watches in their group.

use std::collections::BTreeMap;

use mikla_core::{
    app::{Event, PuzzleView, Route, Screen, Setting, bubble, lingo, numble, together, transfer},
    bubble::Cell,
    lingo::{Outcome, WordLanguage},
    numble::{Key, PuzzleNumber},
    online::{LeaderboardId, Standings},
    puzzle::{Game, Ruleset, Score, Source},
};

use super::{
    super::together_steps::{day, misses},
    World,
};

const FRIEND: usize = 3;
/// Honolulu, Riga and Auckland, in hours from UTC.
const ZONES: [i32; 3] = [-10, 2, 13];
const HOUR_MS: u64 = 3_600_000;

/// The first finish of each daily and its time, as the player saw it happen.
#[derive(Default)]
struct Finishes(BTreeMap<(Ruleset, u32), (u64, Score)>);

impl Finishes {
    fn score(&self, ruleset: Ruleset, day: u32) -> Option<Score> {
        self.0.get(&(ruleset, day)).map(|it| it.1)
    }

    fn streak_through(&self, ruleset: Ruleset, day: u32) -> u32 {
        let is_won = |&day: &u32| self.score(ruleset, day).is_some_and(Score::is_win);
        (1..=day).rev().take_while(is_won).count() as u32
    }

    fn best_streak(&self, ruleset: Ruleset) -> u32 {
        self.0.keys().map(|&(_, day)| self.streak_through(ruleset, day)).max().unwrap_or(0)
    }

    /// For the equation, the grid and the word that was finished first.
    fn points(&self, day: u32) -> u32 {
        let words =
            WordLanguage::all().filter_map(|it| self.0.get(&(Ruleset::daily_word(it), day)));
        let others = [Ruleset::DAILY_EQUATION, Ruleset::DAILY_GRID].map(|it| self.score(it, day));
        others.into_iter().flatten().chain(words.min().map(|it| it.1)).map(Score::points).sum()
    }
}

impl World {
    fn send(&mut self, device: usize, event: Event) -> &Screen {
        self.devices[device].send(event, self.now_ms);
        &self.devices[device].view.screen
    }

    fn wait(&mut self, device: usize, ms: u64) -> &Screen {
        self.now_ms += ms;
        self.send(device, Event::Tick)
    }

    /// The puzzle on screen, and its score if it is over.
    fn shown(&self, device: usize) -> Option<(PuzzleView, Option<Score>)> {
        let score = |is_won, rows| if is_won { Score::Guesses(rows as u32) } else { Score::Lost };
        match &self.devices[device].view.screen {
            Screen::Numble(view) => Some((
                view.stage.puzzle()?.clone(),
                view.game.as_ref()?.ending.as_ref().map(|it| it.score),
            )),
            Screen::Lingo(view) => {
                let lingo::Stage::Word(word) = &view.stage else { return None };
                let rows = word.board.rows.len();
                Some((
                    word.about.clone(),
                    word.ending.as_ref().map(|it| score(it.outcome != Outcome::Missed, rows)),
                ))
            }
            _ => None,
        }
    }

    async fn group_page(&mut self, device: usize) -> together::GroupPage {
        self.send(device, Event::Open(Route::Together));
        if let Screen::Together(view) =
            self.send(device, Event::Together(together::Event::ShowOverview))
            && let together::Page::Overview { groups, .. } = &view.page
        {
            let show = together::Event::ShowGroup(groups[0].id);
            self.send(device, Event::Together(show));
        }
        self.pass(1).await;
        match &self.devices[device].view.screen {
            Screen::Together(together::View { page: together::Page::Group(page), .. }) => {
                *page.clone()
            }
            other => panic!("{other:?}"),
        }
    }

    async fn make_group(&mut self) {
        let (name, nickname) = ("Family".into(), "Friend".into());
        self.send(FRIEND, Event::Open(Route::Together));
        self.send(FRIEND, Event::Together(together::Event::MakeGroup { name, nickname }));
        self.pass(1).await;
        let link = self.group_page(FRIEND).await.link;
        self.send(0, Event::Open(Route::Together));
        self.send(
            0,
            Event::Together(together::Event::Enter { text: link, nickname: "Player".into() }),
        );
        self.pass(1).await;
    }

    /// Makes one move in an equation or a word, and gives the day and score if that ended a daily.
    fn guess(&mut self, device: usize, ruleset: Ruleset) -> Option<(PuzzleNumber, Score)> {
        let in_game = |numble, lingo| match ruleset {
            Ruleset::Numble(_) => Event::Numble(numble),
            _ => Event::Lingo(lingo),
        };
        // Half the time they go on with what is on screen, which may be yesterday's by now.
        if self.below(2) == 0 || self.shown(device).is_none_or(|it| it.0.puzzle.ruleset != ruleset)
        {
            self.send(device, Event::OpenDaily(ruleset));
        }
        if self.below(2) == 0 {
            self.send(device, in_game(numble::Event::TakeOffer, lingo::Event::TakeOffer));
        }
        let (about, None) = self.shown(device)? else { return None };
        let day = about.puzzle.day().unwrap();
        let guess = match self.below(10) {
            0..5 => Game::daily(ruleset, day).unwrap().answers().pop(),
            5..8 => misses(ruleset, day).nth(self.below(9)),
            8 => {
                self.send(
                    device,
                    in_game(numble::Event::Key(Key::Symbol('1')), lingo::Event::Typing("a".into())),
                );
                None
            }
            _ => {
                self.send(device, in_game(numble::Event::GiveUp, lingo::Event::GiveUp));
                None
            }
        };
        guess.iter().for_each(|guess| self.devices[device].guess(guess, self.now_ms));
        Some((day, self.shown(device)?.1.filter(|_| about.puzzle.source() == Source::Daily)?))
    }

    /// Plays today's grid, if it is not spent, to one of its ends.
    fn pop(&mut self, device: usize) -> Option<(PuzzleNumber, Score)> {
        let day = self.devices[device].today(self.now_ms);
        self.send(device, Event::OpenDaily(Ruleset::DAILY_GRID));
        self.send(device, Event::Bubble(bubble::Event::Daily));
        let Screen::Bubble(bubble::View::Grid(grid)) = self.wait(device, 3_000).clone() else {
            return None;
        };
        let pace_ms = 500 + self.below(1_500) as u64;
        let score = match (&grid.stage, self.below(5)) {
            (bubble::Stage::Running { .. }, 0) => {
                self.devices[device].relaunch(self.now_ms);
                Some(Score::Lost)
            }
            (bubble::Stage::Running { .. }, 1) => Some(Score::Lost),
            (bubble::Stage::Running { .. }, _) => {
                for number in 1..=grid.level.numbers() {
                    self.wait(device, pace_ms);
                    let cell =
                        grid.cells.iter().position(|&it| it == Cell::Number(number)).unwrap();
                    self.send(device, Event::Bubble(bubble::Event::Tap { cell }));
                }
                Some(Score::Time { ms: pace_ms as u32 * u32::from(grid.level.numbers()) })
            }
            _ => None,
        };
        self.send(device, Event::Bubble(bubble::Event::Leave));
        Some((day, score?))
    }

    async fn live(&mut self, finishes: &mut Finishes) {
        let (device, dailies) = (self.below(2), Vec::from_iter(Ruleset::dailies()));
        let what = match self.below(40) {
            0..26 => {
                let ruleset = dailies[self.below(dailies.len())];
                let finish = match ruleset {
                    Ruleset::Bubble(_) => self.pop(device),
                    _ => self.guess(device, ruleset),
                };
                if let Some((day, score)) = finish {
                    finishes.0.entry((ruleset, day.get())).or_insert((self.now_ms, score));
                }
                format!("plays {ruleset}: {finish:?}")
            }
            26..30 => {
                self.now_ms += (1 + self.below(13)) as u64 * HOUR_MS;
                "hours pass".into()
            }
            30..34 => {
                self.devices[device].is_reachable ^= true;
                "the network comes or goes".into()
            }
            34 => {
                self.devices[device].utc_offset_hours = ZONES[self.below(ZONES.len())];
                "flies".into()
            }
            35 => {
                self.send(device, Event::Transfer(transfer::Event::Export));
                self.devices[1 - device].file = self.devices[device].file.clone();
                for event in [transfer::Event::Import, transfer::Event::Confirm] {
                    self.send(1 - device, Event::Transfer(event));
                }
                "is imported into the other".into()
            }
            36 => {
                self.devices[device].loses_next_answer = true;
                "will lose an answer".into()
            }
            _ => {
                self.devices[device].relaunch(self.now_ms);
                "is killed and launched".into()
            }
        };
        self.story
            .push(format!("{device} on {}: {what}", self.devices[device].today(self.now_ms).get()));
        self.pass(1).await;
    }

    async fn check_screens(&mut self, finishes: &Finishes, ruleset: Ruleset) {
        let (story, mut streaks) = (format!("{}\n{ruleset}", self.story.join("\n")), Vec::new());
        // The third linked device has only ever synced.
        for device in 0..FRIEND {
            let today = self.devices[device].today(self.now_ms).get();
            let score = finishes.score(ruleset, today);
            let (statistics, hangs, shown) =
                match self.send(device, Event::OpenDaily(ruleset)).clone() {
                    Screen::Bubble(bubble::View::Menu(bubble::Menu {
                        daily: Some(it), ..
                    })) => (it.statistics, it.hangs_on_yesterday, it.score),
                    _ => self
                        .shown(device)
                        .map(|(it, score)| (it.statistics, it.hangs_on_yesterday, score))
                        .unwrap(),
                };
            let played = finishes.0.keys().filter(|it| it.0 == ruleset).count() as u32;
            assert_eq!(
                (shown, statistics.played, statistics.best_streak),
                (score, played, finishes.best_streak(ruleset)),
                "{story} on {device}"
            );
            let through = |days_ago| finishes.streak_through(ruleset, today - days_ago);
            let streak =
                if hangs { through(0) + through(2) } else { through(u32::from(score.is_none())) };
            assert_eq!(statistics.current_streak, streak, "{story} on {device}");
            streaks.push(streak);

            ruleset
                .language()
                .into_iter()
                .for_each(|it| _ = self.send(device, Event::Set(Setting::Words(it))));
            let Screen::Home(home) = self.send(device, Event::Open(Route::Home)).clone() else {
                panic!()
            };
            let Some(on_home) = home.today.iter().find(|it| it.ruleset == ruleset) else {
                continue;
            };
            assert_eq!(
                (on_home.score, &on_home.statistics),
                (score, &statistics),
                "{story} on {device}"
            );
            self.send(device, Event::ShareToday);
            let shared = &self.devices[device].clipboard;
            let line = shared.lines().find(|line| line.contains(&ruleset.name()));
            let written = score.map(|score| match score {
                Score::Guesses(guesses) => format!(" {guesses}"),
                Score::Time { ms } => format!(" {}", ms / 1_000),
                _ => " X".into(),
            });
            assert!(written.is_none_or(|it| line.unwrap().contains(&it)), "{story}: {shared}");
            let unplayed = self.group_page(device).await.unplayed;
            let is_due = ruleset.is_featured() && score.is_none();
            assert_eq!(unplayed.contains(&ruleset), is_due, "{story} on {device}");
        }
        assert_eq!(streaks, [streaks[0]; FRIEND], "{story}");
    }

    async fn check_server(&mut self, finishes: &Finishes) {
        let (story, table) = (self.story.join("\n"), self.group_page(FRIEND).await.table);
        let (today, row) = (table.day.get(), table.members.iter().find(|it| !it.is_you).unwrap());
        let expected = Ruleset::dailies().filter_map(|it| Some((it, finishes.score(it, today)?)));
        let results = row.results.iter().map(|it| (it.ruleset, it.score));
        assert_eq!(BTreeMap::from_iter(results), BTreeMap::from_iter(expected), "{story}");
        // Numble 5 was a Monday.
        let monday = today - (today - 5) % 7;
        assert_eq!(
            row.week,
            std::array::from_fn(|n| finishes.points(monday + n as u32)),
            "{story}"
        );
        let last_week: u32 = (monday - 7..monday).map(|day| finishes.points(day)).sum();
        assert_eq!(table.winners.first().map_or(0, |it| it.points), last_week, "{story}");

        let player = self.host.player_of(&self.devices[0].tokens()).await.unwrap();
        let own = async |id| match self.host.standings(id, player).await {
            Standings::Table { own, .. } => own.map(|own| own.score as u32),
            Standings::Histogram { own, .. } => Some(own as u32),
            Standings::Withheld => None,
        };
        let streak = own(LeaderboardId::Streak).await.unwrap_or(0);
        assert_eq!(streak, finishes.best_streak(Ruleset::DAILY_EQUATION), "{story}");
        for day in [table.day, day(today - 1)] {
            let bar = finishes
                .score(Ruleset::DAILY_EQUATION, day.get())
                .map(|it| Standings::bar_of(it) as u32);
            let time = match finishes.score(Ruleset::DAILY_GRID, day.get()) {
                Some(Score::Time { ms }) => Some(ms),
                _ => None,
            };
            let posted =
                (own(LeaderboardId::Daily(day)).await, own(LeaderboardId::DailyGrid(day)).await);
            assert_eq!(posted, (bar, time), "{story}\non {day:?}");
        }
    }
}

#[tokio::test]
async fn every_screen_and_the_group_agree_with_the_first_finish_of_each_daily() {
    for seed in 0..6 {
        let (mut world, mut finishes) = (World::new(seed).await, Finishes::default());
        world.make_group().await;
        for _ in 0..5 {
            world.devices[0].utc_offset_hours = ZONES[world.below(ZONES.len())];
            for _ in 0..50 {
                world.live(&mut finishes).await;
            }
            // Everyone meets where the date is the latest.
            world.devices.iter_mut().for_each(|device| device.utc_offset_hours = ZONES[2]);
            world.settle().await;
            for ruleset in Ruleset::dailies() {
                world.check_screens(&finishes, ruleset).await;
            }
            world.check_server(&finishes).await;
        }
        assert!(Ruleset::dailies().all(|ruleset| finishes.0.keys().any(|it| it.0 == ruleset)));
    }
}
