//! The UI's side of the core: Events go to the host, and the newest View is kept.

use std::{cell::Cell, rc::Rc};

use mikla_core::{
    app::{
        Cue, Event, Now, Repair, SaveError, Screen, Setting, View, hosting, online, reminder,
        transfer, updates,
    },
    lingo::WordLanguage,
    save::Settings,
};
use sycamore::{prelude::*, web::queue_microtask};

use crate::{
    clock,
    host::{Host, Site},
};

#[derive(Clone, Copy)]
struct State {
    /// `None` at build time.
    host: Option<&'static Host>,
    view: Signal<Option<View>>,
    cue: Signal<Option<Rc<Cue>>>,
    root: NodeHandle,
}

thread_local! {
    /// Not a context, since timers and the host call from outside any scope.
    static STATE: Cell<Option<State>> = const { Cell::new(None) };
}

fn state() -> State {
    STATE.get().expect("the UI has started")
}

/// Called from the root scope. The signal is `None` until the first View arrives.
pub fn provide(host: Option<&'static Host>, view: Option<View>) -> ReadSignal<Option<View>> {
    let view = create_signal(view);
    STATE.set(Some(State { host, view, cue: create_signal(None), root: use_current_scope() }));
    *view
}

pub fn host() -> Option<&'static Host> {
    state().host
}

pub fn site() -> Option<&'static Site> {
    host()?.site
}

/// For a call from the host, which is in no scope.
pub fn in_root_scope(call: impl FnOnce()) {
    state().root.run_in(call);
}

pub fn send(event: Event) {
    if let Some(host) = host() {
        (host.send)(event, clock::now());
    }
}

pub fn set(setting: Setting) {
    send(Event::Set(setting));
}

/// For an event whose exact moment counts.
pub fn send_at(event: Event, now: Now) {
    if let Some(host) = host() {
        (host.send)(event, now);
    }
}

/// Shows a View, unless a later one is shown, and plays its cues.
pub fn receive(mut view: View) {
    let State { view: shown, cue, .. } = state();
    let cues = std::mem::take(&mut view.cues);
    if shown.with_untracked(|shown| shown.as_ref().is_none_or(|old| old.number < view.number)) {
        shown.set(Some(view));
    }
    for next in cues {
        cue.set(Some(Rc::new(next)));
    }
    cue.set_silent(None);
}

/// Plays a game's own cue for a board of that game on another screen.
pub fn replay(cue: Cue) {
    // The cue that it stands for may still be playing.
    queue_microtask(move || {
        state().cue.set(Some(Rc::new(cue)));
        state().cue.set_silent(None);
    });
}

/// Calls `play` for every cue while the current scope lives.
pub fn on_cue(play: impl Fn(&Cue) + 'static) {
    let scope = use_current_scope();
    create_effect(move || {
        if let Some(cue) = state().cue.get_clone() {
            untrack(|| scope.run_in(|| play(&cue)));
        }
    });
}

/// Reads the View, and tracks it. So do the functions below.
fn read<T>(pick: impl FnOnce(&View) -> T) -> T {
    state().view.with(|view| pick(view.as_ref().expect("nothing is drawn before the first View")))
}

/// To clone or compare a whole `Screen` or `Cue` would bring every game's code into every page.
pub fn screen<T>(pick: impl FnOnce(&Screen) -> T) -> T {
    read(|view| pick(&view.screen))
}

pub fn tick_at_ms() -> u64 {
    read(|view| view.tick_at_ms)
}

pub fn setting<T>(pick: impl FnOnce(&Settings) -> T) -> T {
    read(|view| pick(&view.settings))
}

pub fn online<T>(pick: impl FnOnce(&online::View) -> T) -> T {
    read(|view| pick(&view.online))
}

pub fn hosting<T>(pick: impl FnOnce(&hosting::View) -> T) -> T {
    read(|view| pick(&view.hosting))
}

/// The export or import under way.
pub fn transfer() -> Option<transfer::View> {
    read(|view| view.transfer)
}

pub fn reminder() -> reminder::View {
    read(|view| view.reminder)
}

/// `None` in a build that cannot update itself.
pub fn updates() -> Option<updates::View> {
    read(|view| view.updates.clone())
}

pub fn save_error() -> Option<SaveError> {
    read(|view| view.save_error)
}

pub fn repairs() -> Vec<Repair> {
    read(|view| view.repairs.clone())
}

/// The language of Lingo's words, whether or not the player has chosen it.
pub fn words() -> WordLanguage {
    read(|view| view.words)
}
