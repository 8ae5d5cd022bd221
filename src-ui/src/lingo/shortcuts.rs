//! The icons on the desktop, which shows where there is room beside the window.

use mikla_core::{app::lingo::Event, texts};
use sycamore::prelude::*;

use super::{
    art::{self, Picture},
    context::Lingo,
    events::{go_home, send},
};
use crate::{text::t, widgets::callback::Callback};

const DUEL: &str = "
    ..kkk....kkk..
    .kyyyk..kyyyk.
    .kykyk..kykyk.
    .kyyyk..kyyyk.
    ..kkk....kkk..
    .kbbbk..krrrk.
    kbbbbbkkrrrrrk
    kbbbbbkkrrrrrk
    kbbbbbkkrrrrrk
    kkbbbkkkkrrrkk
    .kbbbk..krrrk.
    .kbkbk..krkrk.
    .kbkbk..krkrk.
    .kkkkk..kkkkk.";

const CUP: &str = "
    ..kkkkkkkkkk..
    kkkywyyyyyykkk
    kykywyyyyyykyk
    kykywyyyyyykyk
    kykywyyyyyykyk
    .kkywyyyyyykk.
    ...kyyyyyyk...
    ....kyyyyk....
    .....kyyk.....
    .....kyyk.....
    ....kyyyyk....
    ...kkkkkkkk...
    ..kmmmmmmmmk..
    ..kkkkkkkkkk..";

const PAGE: &str = "
    .kkkkkkkkk....
    .kwwwwwwwkk...
    .kwwbbbwwkwk..
    .kwbbwbbwkkkk.
    .kwwwwbbwwwwk.
    .kwwwbbwwwwwk.
    .kwwwwwwwwwwk.
    .kwwwbbwwwwwk.
    .kwwwwwwwwwwk.
    .kwsssssssswk.
    .kwwwwwwwwwwk.
    .kwsssssswwwk.
    .kwwwwwwwwwwk.
    .kkkkkkkkkkkk.";

const COMPUTER: &str = "
    .kkkkkkkkkkkk.
    .kwwwwwwwwwsk.
    .kwkkkkkkkksk.
    .kwkrrrgggksk.
    .kwkrrrgggksk.
    .kwkbbbyyyksk.
    .kwkbbbyyyksk.
    .kwkkkkkkkksk.
    .kssssssssssk.
    .kkkkkkkkkkkk.
    kwwwwwwwwwwwsk
    kwgwwwwkkkkwsk
    kssssssssssssk
    kkkkkkkkkkkkkk";

#[component]
pub fn Shortcuts() -> View {
    let Lingo { open, .. } = use_context();
    view! {
        nav(class="w-shortcuts", aria-label=t(texts::LINGO_DESKTOP)) {
            Shortcut(drawing=COMPUTER, label=t(texts::LINGO_OTHER_GAMES), on_press=go_home)
            Shortcut(drawing=art::PROGRAM, label=t(texts::LINGO_SOLO_GAME), on_press=move || open.new_game.set(true))
            Shortcut(drawing=DUEL, label=t(texts::LINGO_DUEL), on_press=|| send(Event::ShowLobby(true)))
            Shortcut(drawing=CUP, label=t(texts::LINGO_RECORDS), on_press=move || open.leaderboard.set(true))
            Shortcut(drawing=PAGE, label=t(texts::LINGO_GUIDE), on_press=move || open.rules.set(true))
        }
    }
}

#[component(inline_props)]
fn Shortcut(
    drawing: &'static str,
    label: &'static str,
    #[prop(setter(into))] on_press: Callback,
) -> View {
    view! { button(on:click=move |_| on_press.call()) { Picture(drawing=drawing) span { (label) } } }
}
