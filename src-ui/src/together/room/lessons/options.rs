//! What the form's fields share.

use sycamore::prelude::*;

use crate::widgets::controls::Choice;

pub(super) const ROUNDS: [(u32, &str); 5] = [(1, "1"), (3, "3"), (5, "5"), (10, "10"), (20, "20")];

/// A [`Choice`] under its name.
#[component(inline_props)]
pub fn Options<T: Copy + PartialEq + 'static>(
    label: &'static str,
    options: Vec<(T, &'static str)>,
    chosen: impl Fn() -> T + 'static,
    on_choose: impl Fn(T) + Copy + 'static,
) -> View {
    view! {
        strong(aria-hidden="true") { (label) }
        Choice(label=label, options=options, chosen=create_selector(chosen), on_choose=on_choose)
    }
}
