//! Makes the View, and changes nothing.

use super::{App, Cue, Screen, View, dispatch::Dispatcher, home, model::Model};
use crate::{
    features::{self, Game, achievements, updates::Updates},
    save::{Store, games::with_screens},
};

/// Timers stop while a device sleeps and clocks get set, so the date is checked this often.
const DATE_CHECK_MS: u64 = 15_000;

pub(super) fn view(app: &App, number: u64, cues: Vec<Cue>) -> View {
    let dispatcher = &app.dispatcher;
    let Dispatcher { model, account, hosting, .. } = dispatcher;
    let Model { now, store, autosaver, .. } = model;
    let (screen, game_tick_ms) = match app.games.get(dispatcher.route()) {
        Some(game) => game.view(dispatcher),
        None => (Screen::Home(home(dispatcher)), None),
    };
    let ticks_ms = [
        Some(now.midnight_steady_ms()),
        autosaver.retry_at_ms(),
        account.next_tick_ms(),
        hosting.next_tick_ms(now.steady_ms),
        game_tick_ms.filter(|_| !dispatcher.is_hidden),
    ];
    View {
        number,
        screen,
        settings: store.save.settings.clone(),
        words: store.save.words(),
        save_error: autosaver.error(),
        repairs: app.repairs.clone(),
        reminder: model.read(dispatcher.is_hosting_in_tray(), |context| app.reminder.view(context)),
        transfer: app.transfer.view(),
        online: model.read(dispatcher.account_input(), |context| account.view(context)),
        tick_at_ms: ticks_ms.into_iter().flatten().fold(now.steady_ms + DATE_CHECK_MS, u64::min),
        cues,
        updates: app.updates.as_ref().map(Updates::view),
        hosting: hosting.view(&store.save.hosting, now.steady_ms),
    }
}

macro_rules! declare_home {
    ($($Game:ident $game:ident,)*) => {
        /// Needs none of the games to be added.
        fn home(dispatcher: &Dispatcher) -> home::View {
            let Model { now, store: Store { save, history, .. }, .. } = &dispatcher.model;
            home::View {
                $($game: dispatcher.read_game::<features::$game::$Game, _>(features::$game::$Game::card),)*
                achievements: achievements::progress(&save.summary, history, &save.achievements_seen),
                today: home::today(save, now.date),
            }
        }
    };
}
with_screens!(declare_home);
