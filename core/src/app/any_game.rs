//! A game as the app holds it: behind a trait object, which a host can add late.

use std::panic::UnwindSafe;

use super::{
    Event, Screen,
    dispatch::{Dispatcher, Mapped},
    work::Job,
};
use crate::{
    features::{self, Game, Link},
    online::{SessionEvent, together::Feed},
    puzzle::{self, Ruleset},
    save::{Route, games::with_screens},
};

/// [`Game`] in the app's types.
pub(super) trait AnyGame: Send + UnwindSafe {
    fn route(&self) -> Route;

    /// Its screen, and when it wants its next tick.
    fn view(&self, dispatcher: &Dispatcher) -> (Screen, Option<u64>);

    fn read_challenge(&self, _: &str) -> Option<puzzle::Game> {
        None
    }

    fn accepts(&self, _: &Link) -> bool {
        false
    }

    fn is_busy(&self) -> bool {
        false
    }

    fn needs_words(&self) -> bool {
        false
    }

    fn feeds(&self, _: &Dispatcher) -> Vec<Feed> {
        Vec::new()
    }

    fn call(&mut self, _: Call, _: &mut Dispatcher) {}
}

/// The methods of [`Game`] that may change something.
pub(super) enum Call {
    Update(Event),
    Tick,
    Pause,
    Resume,
    Open,
    Close,
    PassTime,
    OpenDaily(Ruleset),
    OpenChallenge(puzzle::Game),
    OpenLink(Link),
    OnSessionEvent(SessionEvent),
    CheckSession,
}

impl<G: Mapped> AnyGame for G {
    fn route(&self) -> Route {
        G::ROUTE
    }

    fn read_challenge(&self, code: &str) -> Option<puzzle::Game> {
        G::read_challenge(code)
    }

    fn accepts(&self, link: &Link) -> bool {
        Game::accepts(self, link)
    }

    fn is_busy(&self) -> bool {
        Game::is_busy(self)
    }

    fn needs_words(&self) -> bool {
        G::NEEDS_WORDS
    }

    fn view(&self, dispatcher: &Dispatcher) -> (Screen, Option<u64>) {
        dispatcher.read_game::<G, _>(|context| {
            (G::screen(Game::view(self, context)), self.next_tick_ms(context))
        })
    }

    fn feeds(&self, dispatcher: &Dispatcher) -> Vec<Feed> {
        dispatcher.read_game::<G, _>(|context| Game::feeds(self, context))
    }

    fn call(&mut self, call: Call, dispatcher: &mut Dispatcher) {
        dispatcher.call_game::<G>(|context| match call {
            Call::Update(event) => {
                if let Some(event) = G::event(event) {
                    self.update(event, context);
                }
            }
            Call::Tick => self.tick(context),
            Call::Pause => self.pause(context),
            Call::Resume => self.resume(context),
            Call::Open => self.open(context),
            Call::Close => self.close(context),
            Call::PassTime => self.pass_time(context),
            Call::OpenDaily(ruleset) => self.open_daily(ruleset, context),
            Call::OpenChallenge(sent) => self.open_challenge(sent, context),
            Call::OpenLink(link) => self.open_link(&link, context),
            Call::OnSessionEvent(event) => self.on_session_event(event, context),
            Call::CheckSession => self.check_session(context),
        });
    }
}

macro_rules! map_games {
    ($($Game:ident $game:ident,)*) => {
        $(impl Mapped for features::$game::$Game {
            const ROUTE: Route = Route::$Game;

            fn event(event: Event) -> Option<Self::Event> {
                if let Event::$Game(event) = event { Some(event) } else { None }
            }

            fn screen(view: Self::View) -> Screen {
                Screen::$Game(view)
            }

            fn job(job: Self::Job) -> Job {
                Job::$Game(job)
            }
        })*
    };
}
with_screens!(map_games);
