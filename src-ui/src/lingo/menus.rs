//! What the menus offer.

use mikla_core::app::{
    self as core, Setting,
    lingo::{Event, Stage},
};

use super::{
    Lingo, go_home,
    menu_bar::{Item, Menu},
    send,
};
use crate::{
    app::{self, setting},
    prelude::*,
};

/// `&` comes before a label's access key.
pub fn menus(Lingo { view, dialogs, .. }: Lingo) -> Vec<Menu> {
    let opens = |label, dialog: Signal<bool>| Item::new(label, move || dialog.set(true));
    let set = |setting| app::send(core::Event::Set(setting));
    let has_ending =
        move || view.with(|view| matches!(&view.stage, Stage::Solo(solo) if solo.ending.is_some()));
    let is_in_match = move || {
        view.with(|view| matches!(&view.stage, Stage::Versus(v) if v.board.is_some() && v.game.summary().is_none()))
    };
    let game = vec![
        opens("&Jauna spēle", dialogs.new_game).with_shortcut("F2"),
        Item::new("&Ranžēts režīms", || send(Event::ShowLobby(true))),
        opens("&Līderu saraksts", dialogs.leaderboard),
        Item::new("&Kopīgot", || send(Event::Share)).enabled_if(has_ending),
        opens("&Padoties", dialogs.resign).enabled_if(is_in_match),
        Item::switch("&Skaņa", || setting(|s| s.sound), move |on| set(Setting::Sound(on)))
            .after_line(),
        Item::switch(
            "&Daltonisma režīms",
            || setting(|s| s.colour_blind),
            move |on| set(Setting::ColourBlind(on)),
        ),
        Item::switch(
            "&Burtu panelis",
            move || view.with(|view| view.letter_panel),
            |on| send(Event::ShowLetterPanel(on)),
        ),
        Item::new("&Iziet uz sākumu", go_home).after_line(),
    ];
    let help = vec![
        opens("&Noteikumi", dialogs.rules).with_shortcut("F1"),
        opens("&Kā ierakstīt ā, č, ņ", dialogs.accents),
        opens("P&rivātums", dialogs.privacy),
        opens("&Par programmu", dialogs.about).after_line(),
    ];
    vec![Menu { label: "&Spēle", items: game }, Menu { label: "&Palīgs", items: help }]
}
