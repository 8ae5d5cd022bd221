//! Bubbles and bombs as pictures. art.css paints them.

use crate::{prelude::*, reactive::each};

/// A tint by place, never by number, so that colour is no help in the search.
pub fn tint(row: usize, column: usize) -> String {
    ((row * 2 + column * 3 + row / 2) % 4).to_string()
}

/// Three bubbles and a bomb.
pub fn cluster() -> View {
    let bubbles = each(1..=3_usize, |number| {
        view! {
            span(class="ball", data-tint=(number - 1).to_string()) { (number) }
        }
    });
    view! { span(class="cluster") { (bubbles) span(class="ball bomb") } }
}
