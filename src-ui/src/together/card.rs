//! The way to this screen from Home.

use mikla_core::app::{home, hosting::Stage};
use sycamore::prelude::*;

use crate::{
    app::hosting,
    online::play_together,
    text::{t, t_count},
    widgets::{controls::Way, icons},
};

#[component(inline_props)]
pub fn Card(home: ReadSignal<home::View>) -> View {
    let note = create_selector(move || home.with(|_| note()));
    view! {
        div(class="home-together") {
            match note.get_clone() {
                note => Way(icon=icons::PEOPLE, name=t("together"), note=note, on_press=play_together),
            }
        }
    }
}

fn note() -> String {
    hosting(|hosting| match &hosting.stage {
        Stage::Serving(serving) => t_count("hosting-joined", serving.guests.len() as u32),
        _ => t("together-note").into(),
    })
}
