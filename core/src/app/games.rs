//! The games as the app holds them: behind a trait object, which a host can add late.

use std::{fmt::Debug, panic::UnwindSafe};

use super::{
    Cue, Event, Screen,
    dispatch::{Dispatcher, Mapped},
    home,
    work::Job,
};
use crate::{
    features::{self, Game, Link, achievements},
    online::{SessionEvent, together::Feed},
    rules::numble::PuzzleNumber,
    save::{Route, Save, Store, games::with_screens},
};

/// [`Game`] in the app's types.
pub(super) trait AnyGame: Debug + Send + UnwindSafe {
    fn route(&self) -> Route;
    fn accepts(&self, link: &Link) -> bool;
    fn update(&mut self, event: Event, app: &mut Dispatcher);
    fn view(&self, app: &mut Dispatcher) -> Screen;
    fn next_tick_ms(&self, app: &mut Dispatcher) -> Option<u64>;
    fn tick(&mut self, app: &mut Dispatcher);
    fn pause(&mut self, app: &mut Dispatcher);
    fn resume(&mut self, app: &mut Dispatcher);
    fn is_busy(&self) -> bool;
    fn open(&mut self, app: &mut Dispatcher);
    fn close(&mut self, app: &mut Dispatcher);
    fn pass_time(&mut self, app: &mut Dispatcher);
    fn open_link(&mut self, link: &Link, app: &mut Dispatcher);
    fn on_session_event(&mut self, event: SessionEvent, app: &mut Dispatcher);
    fn check_session(&mut self, app: &mut Dispatcher);
    fn feeds(&self, app: &mut Dispatcher) -> Vec<Feed>;
}

impl<G: Mapped> AnyGame for G {
    fn route(&self) -> Route {
        G::ROUTE
    }

    fn accepts(&self, link: &Link) -> bool {
        Game::accepts(self, link)
    }

    fn update(&mut self, event: Event, app: &mut Dispatcher) {
        if let Some(event) = G::event(event) {
            app.call_game::<G, _>(|context| Game::update(self, event, context));
        }
    }

    fn view(&self, app: &mut Dispatcher) -> Screen {
        G::screen(app.call_game::<G, _>(|context| Game::view(self, context)))
    }

    fn next_tick_ms(&self, app: &mut Dispatcher) -> Option<u64> {
        app.call_game::<G, _>(|context| Game::next_tick_ms(self, context))
    }

    fn tick(&mut self, app: &mut Dispatcher) {
        app.call_game::<G, _>(|context| Game::tick(self, context));
    }

    fn pause(&mut self, app: &mut Dispatcher) {
        app.call_game::<G, _>(|context| Game::pause(self, context));
    }

    fn resume(&mut self, app: &mut Dispatcher) {
        app.call_game::<G, _>(|context| Game::resume(self, context));
    }

    fn is_busy(&self) -> bool {
        Game::is_busy(self)
    }

    fn open(&mut self, app: &mut Dispatcher) {
        app.call_game::<G, _>(|context| Game::open(self, context));
    }

    fn close(&mut self, app: &mut Dispatcher) {
        app.call_game::<G, _>(|context| Game::close(self, context));
    }

    fn pass_time(&mut self, app: &mut Dispatcher) {
        app.call_game::<G, _>(|context| Game::pass_time(self, context));
    }

    fn open_link(&mut self, link: &Link, app: &mut Dispatcher) {
        app.call_game::<G, _>(|context| Game::open_link(self, link, context));
    }

    fn on_session_event(&mut self, event: SessionEvent, app: &mut Dispatcher) {
        app.call_game::<G, _>(|context| Game::on_session_event(self, event, context));
    }

    fn feeds(&self, app: &mut Dispatcher) -> Vec<Feed> {
        app.call_game::<G, _>(|context| Game::feeds(self, context))
    }

    fn check_session(&mut self, app: &mut Dispatcher) {
        app.call_game::<G, _>(|context| Game::check_session(self, context));
    }
}

macro_rules! map_games {
    ($($Game:ident $game:ident $($default:ident)?,)*) => {
        $(impl Mapped for features::$game::$Game {
            const ROUTE: Route = Route::$Game;

            fn event(event: Event) -> Option<Self::Event> {
                if let Event::$Game(event) = event { Some(event) } else { None }
            }

            fn screen(view: Self::View) -> Screen {
                Screen::$Game(view)
            }

            fn cue(cue: Self::Cue) -> Cue {
                Cue::$Game(cue)
            }

            fn job(job: Self::Job) -> Job {
                Job::$Game(job)
            }
        })*

        /// Needs none of the games to be added.
        pub(super) fn home(app: &mut Dispatcher) -> home::View {
            let Store { save, history, .. } = &app.model.store;
            let seen = &save.achievements_seen();
            let today = PuzzleNumber::on(app.model.now.date).map(|day| home::Today::of(save, day));
            let achievements = achievements::progress(&save.summary, history, seen);
            home::View { $($game: card::<features::$game::$Game>(app),)* achievements, today }
        }

        /// Tells every game but the one at `route`, added or not, that it is not on screen.
        pub(super) fn forget_screens(route: Route, save: &mut Save) {
            $(if route != Route::$Game {
                features::$game::$Game::forget_screen(&mut save.$game);
            })*
        }
    };
}
with_screens!(map_games);

fn card<G: Mapped>(app: &mut Dispatcher) -> G::Card {
    app.call_game::<G, _>(|context| G::card(context))
}
