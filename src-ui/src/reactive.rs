//! Small additions to Sycamore. All of them end with the scope that made them.
//!
//! Each boxes its closures at once. Otherwise the wasm would hold a copy of the whole function, and
//! of Sycamore's behind it, for every place that calls it.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;

use wasm_bindgen::prelude::*;

use crate::{drawing::changing, prelude::*};

/// A closure behind a pointer. `dyn FnMut` would compile its body twice, once for `FnOnce`.
pub trait Call<Argument, Output> {
    fn call(&mut self, argument: Argument) -> Output;
}

impl<Argument, Output, F: FnMut(Argument) -> Output> Call<Argument, Output> for F {
    fn call(&mut self, argument: Argument) -> Output {
        self(argument)
    }
}

type Thunk<T> = Box<dyn Call<(), T>>;

fn thunk<T>(mut call: impl FnMut() -> T + 'static) -> Thunk<T> {
    Box::new(move |()| call())
}

pub fn create_effect(run: impl FnMut() + 'static) {
    #[inline(never)]
    fn boxed(mut run: Thunk<()>) {
        sycamore::prelude::create_effect(move || (*run).call(()));
    }
    boxed(thunk(run));
}

pub fn create_selector<T: PartialEq + 'static>(
    value: impl FnMut() -> T + 'static,
) -> ReadSignal<T> {
    selector(thunk(value))
}

#[inline(never)]
fn selector<T: PartialEq + 'static>(mut value: Thunk<T>) -> ReadSignal<T> {
    sycamore::prelude::create_selector(move || (*value).call(()))
}

pub fn on_mount(run: impl FnOnce() + 'static) {
    sycamore::web::on_mount(Box::new(run) as Box<dyn FnOnce()>);
}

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
    #[inline(never)]
    fn boxed(condition: Thunk<bool>, mut draw: Thunk<View>) -> View {
        let draw = move |holds| if holds { (*draw).call(()) } else { View::new() };
        redraw_boxed(condition, Box::new(draw))
    }
    boxed(thunk(condition), thunk(draw))
}

/// Draws afresh whenever `key` changes, and at no other time.
pub fn redraw<K: Clone + PartialEq + 'static>(
    key: impl FnMut() -> K + 'static,
    draw: impl Fn(K) -> View + 'static,
) -> View {
    redraw_boxed(thunk(key), Box::new(draw))
}

#[inline(never)]
fn redraw_boxed<K: Clone + PartialEq + 'static>(
    key: Thunk<K>,
    mut draw: Box<dyn Call<K, View>>,
) -> View {
    let key = selector(key);
    changing(thunk(move || {
        let key = key.get_clone();
        untrack(|| (*draw).call(key))
    }))
}

/// A part of a signal, which changes only when that part does.
pub fn part<T: 'static, P: PartialEq + 'static>(
    whole: ReadSignal<T>,
    pick: impl Fn(&T) -> P + 'static,
) -> ReadSignal<P> {
    create_selector(move || whole.with(&pick))
}

pub fn each<T>(items: impl IntoIterator<Item = T>, mut draw: impl FnMut(T) -> View) -> View {
    let mut views = Vec::new();
    for item in items {
        views.push(draw(item));
    }
    views.into()
}

/// One pending call. Setting it again replaces the call.
#[derive(Clone, Copy)]
pub struct Timer(Signal<Option<Timeout>>);

impl Timer {
    pub fn new() -> Self {
        Self(create_signal(None))
    }

    pub fn set(self, ms: u64, call: impl FnOnce() + 'static) {
        self.0.set_silent(Some(timeout(ms.min(i32::MAX as u64) as u32, Box::new(call))));
    }
}

#[inline(never)]
pub fn timeout(ms: u32, call: Box<dyn FnOnce()>) -> Timeout {
    Timeout::new(ms, call)
}

pub fn listen<E: JsCast>(
    target: &web_sys::EventTarget,
    name: &'static str,
    handle: impl Fn(&E) + 'static,
) {
    #[inline(never)]
    fn boxed(
        target: &web_sys::EventTarget,
        name: &'static str,
        mut handle: Box<dyn Call<web_sys::Event, ()>>,
    ) {
        let options = EventListenerOptions::enable_prevent_default();
        let scope = use_current_scope();
        let listener = EventListener::new_with_options(target, name, options, move |event| {
            scope.run_in(|| (*handle).call(event.clone()));
        });
        on_cleanup(move || drop(listener));
    }
    boxed(target, name, Box::new(move |event: web_sys::Event| handle(event.unchecked_ref())));
}

/// Calls once the next frame is drawn. It outlives its scope, so `call` must read no signal.
pub fn after_paint(call: impl FnOnce() + 'static) {
    // These closures free themselves when called, which a forgotten `Timeout` never does.
    let painted = Closure::once_into_js(Box::new(call) as Box<dyn FnOnce()>);
    let on_frame = Closure::once_into_js(move || {
        let _ = window().set_timeout_with_callback(painted.unchecked_ref());
    });
    let _ = window().request_animation_frame(on_frame.unchecked_ref());
}
