//! Makes the View, and changes nothing.

use super::{App, Cue, Screen, View, dispatch::Dispatcher, model::Model};
use crate::features::{IS_PAGE, updates::Updates};

/// Timers stop while a device sleeps and clocks get set, so the date is checked this often.
const DATE_CHECK_MS: u64 = 15_000;

pub(super) fn view(app: &App, number: u64, cues: Vec<Cue>) -> View {
    let dispatcher = &app.dispatcher;
    let Dispatcher { model, account, hosting, .. } = dispatcher;
    let Model { now, store, autosaver, .. } = model;
    let (screen, game_tick_ms) = match app.games.get(dispatcher.route()) {
        Some(game) => game.view(dispatcher),
        None => (Screen::Loading(dispatcher.route()), None),
    };
    let ticks_ms = [
        Some(now.midnight_steady_ms()),
        autosaver.retry_at_ms(),
        account.next_tick_ms(),
        hosting.next_tick_ms(now.steady_ms),
        game_tick_ms.filter(|_| !dispatcher.is_hidden),
    ];
    let mut view = View {
        number,
        screen,
        settings: store.save.settings.clone(),
        words: store.save.words(),
        save_error: autosaver.error(),
        repairs: app.repairs.clone(),
        reminder: dispatcher.read_reminder(|context| app.reminder.view(context)),
        transfer: app.transfer.view(),
        online: model.read(dispatcher.account_input(), |context| account.view(context)),
        tick_at_ms: ticks_ms.into_iter().flatten().fold(now.steady_ms + DATE_CHECK_MS, u64::min),
        cues,
        updates: None,
        hosting: Default::default(),
    };
    if !IS_PAGE {
        view.updates = app.updates.as_ref().map(Updates::view);
        view.hosting = hosting.view(&store.save.hosting, now.steady_ms);
    }
    view
}
