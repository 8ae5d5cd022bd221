use sycamore::prelude::*;

/// Draws `view` once while `value` is `Some`. Unlike `if let`, it passes changes on through a
/// signal, so the nodes stay, with their focus and their animations.
#[component(inline_props)]
pub fn ShowLet<T: Clone + PartialEq + 'static>(
    value: impl FnMut() -> Option<T> + 'static,
    view: impl Fn(ReadSignal<T>) -> View + 'static,
) -> View {
    let value = create_selector(value);
    let is_some = create_selector(move || value.with(Option::is_some));
    View::from_dynamic(move || {
        is_some.track();
        untrack(|| value.get_clone().map(|first| view(latest(first, value))))
    })
}

/// The last `Some`, for what is still on screen when the value goes.
fn latest<T: Clone + PartialEq>(first: T, value: ReadSignal<Option<T>>) -> ReadSignal<T> {
    let latest = create_signal(first);
    create_effect(move || {
        if let Some(value) = value.get_clone()
            && latest.with_untracked(|latest| *latest != value)
        {
            latest.set(value);
        }
    });
    *latest
}
