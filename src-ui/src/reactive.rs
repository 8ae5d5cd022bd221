//! Small additions to Sycamore. All of them end with the scope that made them.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;

/// Draws once while `value` is `Some`. Changes reach the drawing through its signal, so its nodes
/// stay, with their focus and their animations.
pub fn when<T: Clone + PartialEq + 'static>(
    value: impl FnMut() -> Option<T> + 'static,
    draw: impl Fn(ReadSignal<T>) -> View + 'static,
) -> View {
    let value = create_selector(value);
    only_if(
        move || value.with(Option::is_some),
        move || {
            let Some(first) = value.get_clone() else { return View::new() };
            let latest = create_signal(first);
            create_effect(move || {
                if let Some(value) = value.get_clone()
                    && latest.with_untracked(|latest| *latest != value)
                {
                    latest.set(value);
                }
            });
            draw(*latest)
        },
    )
}

pub fn only_if(
    condition: impl FnMut() -> bool + 'static,
    draw: impl Fn() -> View + 'static,
) -> View {
    redraw(condition, move |holds| if holds { draw() } else { View::new() })
}

/// Draws afresh whenever `key` changes, and at no other time.
pub fn redraw<K: Clone + PartialEq + 'static>(
    key: impl FnMut() -> K + 'static,
    draw: impl Fn(K) -> View + 'static,
) -> View {
    let key = create_selector(key);
    View::from_dynamic(move || {
        let key = key.get_clone();
        untrack(|| draw(key))
    })
}

/// A part of a signal, which changes only when that part does.
pub fn part<T: 'static, P: PartialEq + 'static>(
    whole: ReadSignal<T>,
    pick: impl Fn(&T) -> P + 'static,
) -> ReadSignal<P> {
    create_selector(move || whole.with(&pick))
}

pub fn each<T>(items: impl IntoIterator<Item = T>, draw: impl FnMut(T) -> View) -> View {
    items.into_iter().map(draw).collect::<Vec<_>>().into()
}

/// One pending call. Setting it again replaces the call.
#[derive(Clone, Copy)]
pub struct Timer(Signal<Option<Timeout>>);

impl Timer {
    pub fn new() -> Self {
        Self(create_signal(None))
    }

    pub fn set(self, ms: u64, call: impl FnOnce() + 'static) {
        self.0.set_silent(Some(Timeout::new(ms.min(i32::MAX as u64) as u32, call)));
    }
}

pub fn listen<E: JsCast>(
    target: &web_sys::EventTarget,
    name: &'static str,
    handle: impl Fn(&E) + 'static,
) {
    let options = EventListenerOptions::enable_prevent_default();
    let scope = use_current_scope();
    let listener = EventListener::new_with_options(target, name, options, move |event| {
        scope.run_in(|| handle(event.unchecked_ref()));
    });
    on_cleanup(move || drop(listener));
}

/// Calls once the next frame is drawn. It outlives its scope, so `call` must read no signal.
pub fn after_paint(call: impl FnOnce() + 'static) {
    let on_frame = Closure::once_into_js(move || Timeout::new(0, call).forget());
    let _ = window().request_animation_frame(on_frame.unchecked_ref());
}
