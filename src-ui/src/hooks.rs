//! Timers and listeners that end with the scope that made them. At build time they do nothing.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use sycamore::{prelude::*, web::is_not_ssr};
use wasm_bindgen::prelude::*;
use web_sys::EventTarget;

/// One pending call. Setting it again replaces the call.
#[derive(Clone, Copy)]
pub struct Timer(Signal<Option<Timeout>>);

impl Timer {
    pub fn new() -> Self {
        Self(create_signal(None))
    }

    pub fn set(self, ms: u64, call: impl FnOnce() + 'static) {
        if is_not_ssr!() {
            self.0.set_silent(Some(Timeout::new(ms.min(i32::MAX as u64) as u32, call)));
        }
    }
}

pub fn listen<E: JsCast>(target: &EventTarget, name: &'static str, handle: impl Fn(&E) + 'static) {
    listen_in(EventListenerPhase::Bubble, target, name, handle);
}

/// Hears an event before any element does.
pub fn intercept<E: JsCast>(name: &'static str, handle: impl Fn(&E) + 'static) {
    listen_in(EventListenerPhase::Capture, &window(), name, handle);
}

fn listen_in<E: JsCast>(
    phase: EventListenerPhase,
    target: &EventTarget,
    name: &'static str,
    handle: impl Fn(&E) + 'static,
) {
    let (options, scope) = (EventListenerOptions { phase, passive: false }, use_current_scope());
    let listener = EventListener::new_with_options(target, name, options, move |event| {
        scope.run_in(|| handle(event.unchecked_ref()));
    });
    on_cleanup(move || drop(listener));
}

pub fn listen_to_document<E: JsCast>(name: &'static str, handle: impl Fn(&E) + 'static) {
    if is_not_ssr!() {
        listen(&document(), name, handle);
    }
}

pub fn listen_to_window(name: &'static str, handle: impl Fn() + 'static) {
    if is_not_ssr!() {
        listen(&window(), name, move |_: &web_sys::Event| handle());
    }
}

/// Calls once the next frame is drawn. It outlives its scope, so `call` must read no signal.
pub fn after_paint(call: impl FnOnce() + 'static) {
    // These closures free themselves when called, which a forgotten `Timeout` never does.
    let painted = Closure::once_into_js(call);
    let on_frame = Closure::once_into_js(move || {
        let _ = window().set_timeout_with_callback(painted.unchecked_ref());
    });
    let _ = window().request_animation_frame(on_frame.unchecked_ref());
}
