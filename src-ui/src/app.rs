//! The UI's side of the core: Events go to the host, and the newest View is kept.

use std::cell::OnceCell;

use mikla_core::{
    app::{Cue, Event, Now, View, online, transfer},
    save::Settings,
};

use crate::{Host, clock, prelude::*, reactive::Call};

#[derive(Clone, Copy)]
struct Signals {
    view: Signal<Option<View>>,
    cue: Signal<Option<Cue>>,
    root: NodeHandle,
}

thread_local! {
    static SIGNALS: OnceCell<Signals> = const { OnceCell::new() };
    static HOST: OnceCell<&'static Host> = const { OnceCell::new() };
}

pub fn host() -> &'static Host {
    HOST.with(|host| *host.get().expect("the UI has started"))
}

fn signals() -> Signals {
    SIGNALS.with(|signals| {
        *signals.get_or_init(|| Signals {
            view: create_signal(None),
            cue: create_signal(None),
            root: use_current_scope(),
        })
    })
}

/// Called once, from the root scope. The signal is `None` until the first View arrives.
pub fn start(host: &'static Host) -> ReadSignal<Option<View>> {
    HOST.with(|kept| *kept.get_or_init(|| host));
    send(Event::Started);
    *signals().view
}

/// For a call from the host, which is in no scope.
pub fn in_root_scope(call: impl FnOnce()) {
    signals().root.run_in(call);
}

pub fn send(event: Event) {
    send_at(event, clock::now());
}

/// For an event whose exact moment counts.
pub fn send_at(event: Event, now: Now) {
    (host().send)(event, now);
}

/// Shows a View, unless a later one is shown, and plays its cues.
pub fn receive(mut view: View) {
    let Signals { view: shown, cue, .. } = signals();
    let cues = std::mem::take(&mut view.cues);
    if shown.with_untracked(|shown| shown.as_ref().is_none_or(|old| old.number < view.number)) {
        shown.set(Some(view));
    }
    for next in cues {
        cue.set(Some(next));
    }
    cue.set_silent(None);
}

/// Calls `play` for every cue while the current scope lives.
pub fn on_cue(play: impl Fn(Cue) + 'static) {
    follow_cues(Box::new(play));
}

fn follow_cues(mut play: Box<dyn Call<Cue, ()>>) {
    let scope = use_current_scope();
    create_effect(move || {
        if let Some(cue) = signals().cue.get_clone() {
            untrack(|| scope.run_in(|| (*play).call(cue)));
        }
    });
}

/// The export or import under way, tracked.
pub fn transfer() -> Option<transfer::View> {
    signals().view.with(|view| view.as_ref()?.transfer)
}

/// The reminder's state, tracked.
pub fn reminder() -> mikla_core::app::reminder::View {
    signals().view.with(|view| view.as_ref().map(|view| view.reminder).unwrap_or_default())
}

/// Reads how things stand with the server, and tracks it.
pub fn online<T>(read: impl FnOnce(&online::View) -> T) -> T {
    signals().view.with(|view| match view {
        Some(view) => read(&view.online),
        None => read(&online::View::default()),
    })
}

/// Reads a setting, and tracks it.
pub fn setting<T>(read: impl FnOnce(&Settings) -> T) -> T {
    signals().view.with(|view| match view {
        Some(view) => read(&view.settings),
        None => read(&Settings::default()),
    })
}
