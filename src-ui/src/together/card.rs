//! What Home says of other people: the news of slow matches, races and homework, and who has played.

use mikla_core::{
    app::{Event, home, hosting::Stage, together},
    online::together::{GroupSummary, Headline, News, PartyId},
    texts,
};
use sycamore::prelude::*;

use super::events::send;
use crate::{
    app::{self, hosting},
    online::play_together,
    text::{t, t_count, t_count_with, t_with},
    widgets::{controls::Way, icons},
};

#[component(inline_props)]
pub fn Card(home: ReadSignal<home::View>) -> View {
    let news = create_selector(|| app::online(|online| online.news.clone()));
    let has_news = create_selector(move || !news.with(Vec::is_empty));
    let line = create_selector(move || home.with(|home| line(&home.together)));
    view! {
        if has_news.get() {
            div(class="home-together home-news") { (Vec::from_iter(news.get_clone().into_iter().map(headline)))  }
        }
        div(class="home-together") {
            match line.get_clone() {
                (note, group) => Way(icon=icons::PEOPLE, name=t(texts::TOGETHER), note=note, on_press=move || open(group)),
            }
        }
    }
}

fn headline(headline: Headline) -> View {
    // A link opens the game and the match at once, with no first page in between to be pressed.
    let link = headline.link();
    let play = move || app::send(Event::Link(link.clone()));
    let Headline { news, title, detail, is_room, .. } = headline;
    let (class, icon) = match news {
        News::Ended => ("", icons::FLAG),
        News::Homework => ("", icons::CALENDAR),
        _ => ("urgent", icons::SWORDS),
    };
    let game = if is_room { t(texts::FRIEND_RACE) } else { "Lingo" };
    let note = match news {
        News::Homework => detail,
        _ => format!("{game} · \u{2068}{detail}\u{2069}"),
    };
    view! { div(class=class) { Way(icon=icon, name=title, note=note, on_press=play) } }
}

fn open(group: Option<PartyId>) {
    play_together();
    group.into_iter().for_each(|id| send(together::Event::ShowGroup(id)));
}

/// With the group that it speaks of.
fn line(card: &together::Card) -> (String, Option<PartyId>) {
    let guests = hosting(|it| {
        if let Stage::Serving(it) = &it.stage { Some(it.guests.len() as u32) } else { None }
    });
    if let Some(together::Lost { name, is_room, .. }) = &card.lost {
        let text = if *is_room { texts::ROOM_LOST } else { texts::GROUP_LOST_SHORT };
        return (t_with(text, &[("name", name)]), None);
    }
    match (card.group.as_ref().filter(|group| group.played > 0), guests) {
        _ if card.is_in_room => (t(texts::ROOM_WAITS).into(), None),
        (Some(group), _) => (who_has_played(group), Some(group.id)),
        (None, Some(guests)) => (t_count(texts::HOSTING_JOINED, guests), None),
        (None, None) => (t(texts::TOGETHER_NOTE).into(), None),
    }
}

pub fn who_has_played(group: &GroupSummary) -> String {
    // In an isolate, so that the nickname's script does not turn the sentence.
    let Some(name) = group.first.as_ref().map(|name| format!("\u{2068}{name}\u{2069}")) else {
        return t_count(texts::GROUP_MEMBERS, group.members);
    };
    match group.played {
        1 => t_with(texts::GROUP_HAS_PLAYED, &[("name", &name)]),
        played => t_count_with(texts::GROUP_HAVE_PLAYED, played - 1, &[("name", &name)]),
    }
}
