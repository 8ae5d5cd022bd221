//! Drives the connection: the games' requests go to the session, and its events to the games.

use std::mem::take;

use super::{any_game::Call, dispatch::Dispatcher, games::Games};
use crate::{
    features::account::Account,
    online::{SessionEvent, together::Feed},
};

/// Runs until neither the session nor a game has more to say.
pub(super) fn run(games: &mut Games, dispatcher: &mut Dispatcher) {
    loop {
        dispatcher.account.feeds = wanted_feeds(games, dispatcher);
        while dispatcher.call_account(Account::step) {}
        deliver(games, dispatcher);
        if take(&mut dispatcher.account.feeds) == wanted_feeds(games, dispatcher)
            && !dispatcher.account.has_requests(&dispatcher.save().online)
        {
            return;
        }
    }
}

fn deliver(games: &mut Games, dispatcher: &mut Dispatcher) {
    let events = take(&mut dispatcher.session_events);
    for event in &events {
        let elsewhere = event.game().filter(|&game| game != dispatcher.route());
        if let Some(game) = elsewhere.filter(|_| may_take_screen(event, games, dispatcher)) {
            games.open(game, dispatcher);
        }
    }
    for event in events {
        if let Some(game) = event.game() {
            games.call(game, Call::OnSessionEvent(event), dispatcher);
        }
    }
    games.call_all(|| Call::CheckSession, dispatcher);
}

fn wanted_feeds(games: &Games, dispatcher: &Dispatcher) -> Vec<Feed> {
    games.get(dispatcher.route()).map(|game| game.feeds(dispatcher)).unwrap_or_default()
}

/// A match that is this device's is never hidden, since its clock is running. But neither is a
/// round cut short for it.
fn may_take_screen(event: &SessionEvent, games: &Games, dispatcher: &Dispatcher) -> bool {
    matches!(event, SessionEvent::Matched)
        && dispatcher.account.session().is_own_search()
        && !games.get(dispatcher.route()).is_some_and(|game| game.is_busy())
}
