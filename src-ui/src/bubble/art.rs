//! Bubbles and bombs as pictures. art.css paints them.

use sycamore::prelude::*;

/// A tint by position, never by number, so that colour is no help in the search.
pub fn tint(row: usize, column: usize) -> String {
    ((row * 2 + column * 3 + row / 2) % 4).to_string()
}

/// Three bubbles and a bomb.
#[component]
pub fn Cluster() -> View {
    view! {
        span(class="cluster") {
            span(class="ball", data-tint="0") { "1" }
            span(class="ball", data-tint="1") { "2" }
            span(class="ball", data-tint="2") { "3" }
            span(class="ball bomb")
        }
    }
}
