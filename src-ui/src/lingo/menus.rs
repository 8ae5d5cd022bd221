//! What the menus offer.

use mikla_core::{
    app::{
        Setting,
        lingo::{Event, SingleWord, Stage},
    },
    lingo::WordLanguage,
    online::Lobby,
    puzzle::Source,
    texts,
};
use sycamore::prelude::*;

use super::{
    context::Lingo,
    events::{go_home, send},
    menu_bar::{Item, Menu},
};
use crate::{
    app::{set, setting, words},
    text::t,
    widgets::messages::toast,
};

/// `&` comes before a label's access key.
pub fn menus(lingo: Lingo) -> Vec<Menu> {
    let Lingo { view, open, .. } = lingo;
    let opens = |label, dialog: Signal<bool>| Item::new(label, move || dialog.set(true));
    let has_ending = move || {
        view.with(|view| match &view.stage {
            Stage::Solo(solo) => solo.ending.is_some(),
            Stage::Word(word) => word.ending.is_some() && !word.about.is_own,
            _ => false,
        })
    };
    let is_in_match = move || {
        view.with(|view| matches!(&view.stage, Stage::Versus(v) if v.board.is_some() && v.game.summary().is_none()))
    };
    let is_guessing_alone = move || {
        view.with(|view| {
            !matches!(view.stage, Stage::Versus(_))
                && view.stage.board().is_some_and(|it| it.is_open)
        })
    };
    let give_up = move || (if is_in_match() { open.resign } else { open.give_up }).set(true);
    // The server would go on searching with the words that it was asked for.
    let is_searching = move || {
        view.with(|view| matches!(view.stage, Stage::Lobby(Lobby::Queued(_) | Lobby::Inviting(_))))
    };
    let choice = |language: WordLanguage| {
        let is_chosen = move || words() == language;
        let choose = move |_| {
            set(Setting::Words(language));
            let source = view.with(|view| {
                if let Stage::Word(it) = &view.stage {
                    Some(it.about.puzzle.source())
                } else {
                    None
                }
            });
            match source {
                Some(Source::Daily | Source::Archive) => send(Event::ShowDaily(true)),
                Some(Source::Dealt) => {
                    [Event::ShowDaily(false), Event::Practise].into_iter().for_each(send)
                }
                _ => {}
            }
        };
        Item::switch(language.name(), is_chosen, choose).enabled_if(move || !is_searching())
    };
    let languages = WordLanguage::all()
        .map(choice)
        .chain([
            opens(t(texts::LINGO_MENU_ARCHIVE), open.archive).after_line(),
            Item::new(t(texts::LINGO_MENU_PRACTICE), || send(Event::Practise)),
            opens(t(texts::LINGO_MENU_SET_WORD), open.set_word),
            opens(t(texts::LINGO_MENU_STATISTICS), open.statistics),
            Item::switch(
                t(texts::LINGO_MENU_HARD),
                || setting(|s| s.hard_mode),
                move |on| {
                    set(Setting::HardMode(on));
                    let is_begun =
                        |word: &SingleWord| word.board.is_open && !word.board.rows.is_empty();
                    if view.with(|view| matches!(&view.stage, Stage::Word(word) if is_begun(word)))
                    {
                        toast(t(texts::LINGO_HARD_LATER));
                    }
                },
            )
            .after_line(),
            Item::switch(
                t(texts::LINGO_MENU_TIME),
                || setting(|s| s.show_time),
                |on| set(Setting::ShowTime(on)),
            ),
        ])
        .collect();
    let game = vec![
        opens(t(texts::LINGO_MENU_NEW), open.new_game).with_shortcut("F2"),
        Item::new(t(texts::LINGO_MENU_RANKED), || send(Event::ShowLobby(true))),
        opens(t(texts::LINGO_MENU_LEADERBOARD), open.leaderboard),
        Item::new(t(texts::LINGO_MENU_DAILY), || send(Event::ShowDaily(true))),
        opens(t(texts::LINGO_MENU_PROFILE), open.career),
        Item::new(t(texts::LINGO_MENU_SHARE), || send(Event::Share)).enabled_if(has_ending),
        Item::new(t(texts::LINGO_MENU_GIVE_UP), give_up)
            .enabled_if(move || is_in_match() || is_guessing_alone()),
        Item::switch(
            t(texts::LINGO_MENU_SOUND),
            || setting(|s| s.sound),
            |on| set(Setting::Sound(on)),
        )
        .after_line(),
        Item::switch(
            t(texts::LINGO_MENU_COLOUR_BLIND),
            || setting(|s| s.colour_blind),
            |on| set(Setting::ColourBlind(on)),
        ),
        Item::switch(
            t(texts::LINGO_MENU_PANEL),
            move || view.with(|view| view.letter_panel),
            |on| send(Event::ShowLetterPanel(on)),
        ),
        Item::new(t(texts::LINGO_MENU_EXIT), go_home).after_line(),
    ];
    let help = vec![
        opens(t(texts::LINGO_MENU_RULES), open.rules).with_shortcut("F1"),
        opens(t(texts::LINGO_MENU_ACCENTS), open.accents),
        opens(t(texts::LINGO_MENU_PRIVACY), open.privacy),
        opens(t(texts::LINGO_MENU_ABOUT), open.about).after_line(),
    ];
    vec![
        Menu { label: t(texts::LINGO_MENU_GAME), items: game },
        Menu { label: t(texts::LINGO_MENU_WORDS), items: languages },
        Menu { label: t(texts::LINGO_MENU_HELP), items: help },
    ]
}
