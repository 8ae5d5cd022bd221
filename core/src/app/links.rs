//! Opens links.

use super::{Cue, any_game::Call, dispatch::Dispatcher, games::Games};
use crate::{features::Link, save::Route};

/// The last link to arrive. It waits for the history, which may have its puzzle, and for its game.
#[derive(Debug, Default)]
pub(super) struct PendingLink {
    pub text: Option<String>,
}

impl PendingLink {
    pub fn route(&self) -> Option<Route> {
        Some(Link::parse(self.text.as_ref()?)?.route)
    }

    pub fn open_if_ready(&mut self, games: &mut Games, dispatcher: &mut Dispatcher) {
        let is_ready = dispatcher.model.store.has_history
            && self.route().is_none_or(|route| games.get(route).is_some());
        let Some(text) = self.text.take_if(|_| is_ready) else { return };
        let Some((route, call)) =
            Link::parse(&text).and_then(|link| target(link, games, dispatcher))
        else {
            games.open(Route::Home, dispatcher);
            return dispatcher.model.cues.push(Cue::BadLink);
        };
        dispatcher.model.store.save.start_at(route);
        games.open(route, dispatcher);
        call.into_iter().for_each(|call| games.call_on_screen(call, dispatcher));
    }
}

/// The screen that a link opens, and what its game is then told. `None` if its code means nothing.
fn target(link: Link, games: &Games, dispatcher: &Dispatcher) -> Option<(Route, Option<Call>)> {
    let route = link.route;
    if link.code.is_none() {
        return Some((route, None));
    }
    let call = (link.daily(dispatcher.save().words()).map(Call::OpenDaily))
        .or_else(|| games.get(route)?.read_challenge(link.code.as_ref()?).map(Call::OpenChallenge))
        .or_else(|| games.get(route)?.accepts(&link).then_some(Call::OpenLink(link)))?;
    Some((route, Some(call)))
}
