//! Back: one step out of a dialog, a round or a game.
//!
//! The system goes back through the page's history, and leaves the app when there is none. So one
//! spare entry is kept while there is anything to step out of. In a browser each game has an
//! address and an entry of its own, and needs no spare. The address also names the group, room or match
//! on screen, so that a reload or the way back from another game comes to it.

use mikla_core::app::{Event, Route, Screen, bubble, together};
use sycamore::{prelude::*, web::queue_microtask};
use wasm_bindgen::JsValue;

use crate::{
    app,
    hooks::{listen_to_document, listen_to_window},
    host::Site,
    online,
    widgets::dialog,
};

const SPARE: &str = "spare";

pub fn follow(route: ReadSignal<Route>) {
    let Ok(history) = window().history() else { return };
    let site = app::site();
    // A page that is loaded again may find itself on its spare.
    let (has_spare, is_ours) = (create_signal(is_on_spare()), create_signal(false));
    let has_dialog = create_signal(false);
    listen_to_document("focusin", move |_: &web_sys::Event| {
        // The focus moves as a dialog opens and as it closes, at times in mid-update.
        queue_microtask(move || has_dialog.set(dialog::is_any_open()));
    });
    let wants_spare = create_selector(move || has_dialog.get() || step_out().is_some());
    // A route that was opened, and is not in the address bar yet.
    let unlisted = create_signal(None);
    create_effect(move || {
        let route = route.get();
        unlisted.set(site.filter(|site| (site.route)() != route).map(|s| (s.address_of)(route)));
    });
    let place = create_selector(|| app::screen(Screen::place));
    create_effect(move || {
        let (wanted, address, place) = (wants_spare.get(), unlisted.get_clone(), place.get_clone());
        let name_place =
            |site: &Site| (site.name_place)(place.as_deref(), &untrack(online::address));
        if let Some(site) = site.filter(|site| (site.route)() == route.get() && !is_ours.get()) {
            name_place(site);
        }
        match (has_spare.get(), is_ours.get()) {
            (true, false) if !wanted || address.is_some() => {
                is_ours.set_silent(history.back().is_ok());
            }
            (false, false) => {
                if let Some((address, site)) = unlisted.take_silent().zip(site) {
                    let _ = history.push_state_with_url(&JsValue::NULL, "", Some(&address));
                    name_place(site);
                }
                has_spare.set_silent(wanted && history.push_state(&SPARE.into(), "").is_ok());
            }
            _ => {}
        }
    });
    listen_to_window("popstate", move || {
        let listed = site.map(|site| (site.route)()).filter(|&listed| listed != route.get());
        match listed {
            _ if is_ours.get() => {}
            Some(listed) => {
                let link = window().location().href().ok().filter(|it| it.contains("?code="));
                app::send(link.map_or(Event::Open(listed), Event::Link))
            }
            None if is_on_spare() || dialog::close_topmost() => {}
            None => step_out().into_iter().for_each(app::send),
        }
        is_ours.set_silent(false);
        batch(|| {
            has_dialog.set(dialog::is_any_open());
            has_spare.set(is_on_spare());
        });
    });
}

fn is_on_spare() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == SPARE)
}

fn step_out() -> Option<Event> {
    if app::screen(|it| it.route() == Route::Together && it.place().is_some()) {
        return Some(Event::Together(together::Event::ShowOverview));
    }
    let step = app::screen(|screen| match screen {
        Screen::Bubble(bubble::View::Grid(grid)) => Some(grid.step_back()),
        Screen::Bubble(bubble::View::Training(training)) => Some(training.step_back()),
        Screen::Home(_) => None,
        _ => Some(None),
    })?;
    step.map(Event::Bubble).or(app::site().is_none().then_some(Event::Open(Route::Home)))
}
