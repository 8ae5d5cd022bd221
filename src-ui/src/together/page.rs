//! The frame of each of the screen's pages.

use mikla_core::{
    app::{Event, Route},
    texts,
};
use sycamore::{prelude::*, web::StringAttribute};

use crate::{
    app,
    text::t,
    widgets::{
        callback::Callback,
        controls::{HomeButton, IconButton},
        icons,
        input::{focus, on_key},
    },
};

/// With no `on_back`, its first button and Escape lead Home.
#[component(inline_props)]
pub fn Page(
    #[prop(setter(into))] title: StringAttribute,
    #[prop(default = "column")] class: &'static str,
    #[prop(setter(into))] on_back: Option<Callback>,
    #[prop(default)] actions: View,
    children: Children,
) -> View {
    let (main, on_escape) = (create_node_ref(), on_back.clone());
    on_mount(move || focus(main));
    on_key(move |event| {
        match (event.key() == "Escape", &on_escape) {
            (false, _) => return false,
            (true, Some(back)) => back.call(),
            (true, None) => app::send(Event::Open(Route::Home)),
        }
        true
    });
    let leave = match on_back {
        Some(back) => view! { IconButton(icon=icons::BACK, label=t(texts::BACK), on_press=back) },
        None => view! { HomeButton {} },
    };
    view! {
        header { (leave) h1(dir="auto") { (move || title.to_string()) } (actions) }
        main(r#ref=main, tabindex="-1") { div(class=class) { (children) } }
    }
}
