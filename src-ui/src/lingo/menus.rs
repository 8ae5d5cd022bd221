//! What the menus offer.

use mikla_core::app::{
    Setting,
    lingo::{Daily, Event, Solo, Stage},
};
use sycamore::prelude::*;

use super::{
    context::Lingo,
    events::{go_home, send},
    menu_bar::{Item, Menu},
};
use crate::app::{set, setting};

/// `&` comes before a label's access key.
pub fn menus(lingo: Lingo) -> Vec<Menu> {
    let Lingo { view, open, .. } = lingo;
    let opens = |label, dialog: Signal<bool>| Item::new(label, move || dialog.set(true));
    let has_ending = move || {
        view.with(|view| {
            matches!(
                &view.stage,
                Stage::Solo(Solo { ending: Some(_), .. })
                    | Stage::Daily(Daily { ending: Some(_), .. })
            )
        })
    };
    let is_in_match = move || {
        view.with(|view| matches!(&view.stage, Stage::Versus(v) if v.board.is_some() && v.game.summary().is_none()))
    };
    let game = vec![
        opens("&Jauna spēle", open.new_game).with_shortcut("F2"),
        Item::new("&Ranžēts režīms", move || lingo.show_lobby()),
        opens("&Līderu saraksts", open.leaderboard),
        Item::new("Dienas &vārds", move || lingo.show_daily()),
        opens("Pr&ofils", open.career),
        Item::new("&Kopīgot", || send(Event::Share)).enabled_if(has_ending),
        opens("&Padoties", open.resign).enabled_if(is_in_match),
        Item::switch("&Skaņa", || setting(|s| s.sound), |on| set(Setting::Sound(on))).after_line(),
        Item::switch(
            "&Daltonisma režīms",
            || setting(|s| s.colour_blind),
            |on| set(Setting::ColourBlind(on)),
        ),
        Item::switch(
            "&Burtu panelis",
            move || view.with(|view| view.letter_panel),
            |on| send(Event::ShowLetterPanel(on)),
        ),
        Item::new("&Iziet uz sākumu", go_home).after_line(),
    ];
    let help = vec![
        opens("&Noteikumi", open.rules).with_shortcut("F1"),
        opens("&Kā ierakstīt ā, č, ņ", open.accents),
        opens("P&rivātums", open.privacy),
        opens("&Par programmu", open.about).after_line(),
    ];
    vec![Menu { label: "&Spēle", items: game }, Menu { label: "&Palīgs", items: help }]
}
