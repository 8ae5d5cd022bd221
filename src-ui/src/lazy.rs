//! Components that the host registers when their code has arrived.
//!
//! Nothing else names them, so the web build can split them off and load them when they are needed.

use mikla_core::app::Route;
use sycamore::prelude::*;

use crate::app;

pub type Component = fn() -> View;

#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    /// A host registers it before it gives the UI a View of that route.
    Screen(Route),
    /// For a game that opens on a menu. A host registers it before a View that has a board.
    Board(Route),
    Dialogs(Route),
    /// What a screen shows of play with others.
    Versus(Route),
    /// What a file that is being imported holds. It can be open over any screen.
    Import,
    /// A new release, among Home's notices.
    UpdateOffer,
    /// The player's homework and reports, on the overview.
    Rooms,
    /// The sheet in which a game for a friend is chosen.
    NewDuel,
    /// Hosting a server, and those that are nearby.
    Hosting,
    Privacy,
    Terms,
}

#[derive(Clone, Copy, Default)]
struct Registry(Signal<Vec<(Slot, Component)>>);

pub fn provide() {
    provide_context(Registry::default());
}

/// A host calls it after [`start`](crate::start).
pub fn register(slot: Slot, component: Component) {
    app::in_root_scope(|| {
        let registry = use_context::<Registry>();
        if registry.get(slot).is_none() {
            registry.0.update(|all| all.push((slot, component)));
        }
    });
}

impl Registry {
    fn get(self, slot: Slot) -> Option<Component> {
        self.0.with(|all| all.iter().find(|(filled, _)| *filled == slot).map(|&(_, found)| found))
    }
}

/// Draws the slot's component once it is registered.
#[component(inline_props)]
pub fn Lazy(slot: Slot) -> View {
    let registry = use_context::<Registry>();
    let found = create_selector_with(move || registry.get(slot), |a, b| a.is_some() == b.is_some());
    view! { (found.get().map(untrack)) }
}

/// As [`Lazy`], but a browser fetches the code if it `is_wanted` before it is here.
#[component(inline_props)]
pub fn OnDemand(slot: Slot, is_wanted: ReadSignal<bool>) -> View {
    let registry = use_context::<Registry>();
    create_effect(move || {
        if let Some(site) = app::site().filter(|_| is_wanted.get() && registry.get(slot).is_none())
        {
            (site.load_the_rest)();
        }
    });
    view! { Lazy(slot=slot) }
}
