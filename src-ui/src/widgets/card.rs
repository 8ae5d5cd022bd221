//! A game's card on Home. Each game dresses its own.

use mikla_core::app::{Event, Route};
use sycamore::prelude::*;

use crate::app;

/// The children tell the player's state, as [`Chip`]s.
#[component(inline_props)]
pub fn GameCard(
    route: Route,
    class: &'static str,
    name: &'static str,
    about: &'static str,
    art: View,
    children: Children,
) -> View {
    view! {
        button(class=class, on:click=move |_| app::send(Event::Open(route))) {
            span(class="card-text") {
                strong(class="card-name") { (name) }
                span(class="card-about") { (about) }
                span(class="card-state", data-personal="") { (children) }
            }
            span(class="card-art", aria-hidden="true") { (art) }
        }
    }
}

#[component(inline_props)]
pub fn Chip(#[prop(setter(into))] text: String, children: Children) -> View {
    view! { span(class="chip") { (children) (text) } }
}
