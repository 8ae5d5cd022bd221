//! On the overview: the player's open games, and the people whom they have played.

use mikla_core::{
    app::together::{Event, FriendEvent, ListedBoard, ListedRoom},
    online::together::{Contest, Friend, FriendAction, News},
    texts,
};
use sycamore::prelude::*;

use crate::{
    text::{Text, t, t_with},
    together::{
        context::Together,
        events::send,
        forms::{Confirm, Question},
    },
    widgets::{
        controls::{IconButton, Way},
        friends::score,
        icons,
    },
};

#[component]
pub fn Friends() -> View {
    let (Together { view, .. }, question) = (use_context(), create_signal(None));
    let races = create_selector(move || {
        view.with(|view| {
            Vec::from_iter(view.paced_rooms.iter().filter(|it| it.race.is_some()).cloned())
        })
    });
    let friends = create_selector(move || view.with(|view| view.friends.clone()));
    let boards = create_selector(move || view.with(|view| view.boards.clone()));
    let has_games =
        create_selector(move || !races.with(Vec::is_empty) || !boards.with(Vec::is_empty));
    let has_friends = create_selector(move || !friends.with(Vec::is_empty));
    let friend = move |friend: Friend| {
        let (id, name) = (friend.friendship, friend.nickname.to_string());
        let note = format!(
            "{} · {}",
            score(&friend),
            t_with(texts::FRIEND_CHALLENGE, &[("game", &contest_name(friend.contest))])
        );
        let title = t_with(texts::FRIEND_FORGET, &[("name", &name)]);
        let forget = move || {
            let event = Event::Friend(FriendEvent::Act(id, FriendAction::Forget));
            let (title, text) = (title.clone(), t(texts::FRIEND_FORGET_NOTE));
            question.set(Some(Question { title, text, answer: t(texts::REMOVE), event }))
        };
        view! {
            div(class="friend") {
                Way(icon=icons::PERSON, name=name, note=note, on_press=move || send(Event::Friend(FriendEvent::Challenge(id))))
                IconButton(icon=icons::CLOSE, label=t(texts::REMOVE), on_press=forget)
            }
        }
    };
    view! {
        if has_games.get() {
            h2 { Text(key=texts::FRIEND_RACES) }
            section(class="ways races") { Indexed(list=races, view=race) Indexed(list=boards, view=board) }
        }
        if has_friends.get() {
            h2 { Text(key=texts::FRIENDS) }
            section(class="ways friends") { Indexed(list=friends, view=friend) }
        }
        Confirm(question=question)
    }
}

fn race(ListedRoom { id, race, done, of, .. }: ListedRoom) -> View {
    let Some(race) = race else { return View::new() };
    let state = match &race.rival {
        None => texts::FRIEND_NOT_JOINED,
        Some(_) if done < of => texts::YOUR_TURN,
        Some((_, true)) => texts::NEWS_ENDED,
        Some(_) => texts::FRIEND_THEIR_TURN,
    };
    let name = race.rival.map_or(t(texts::FRIEND_RACE).into(), |(name, _)| name.to_string());
    let note = format!("{} · {}", contest_name(race.contest), t(state));
    view! { Way(icon=icons::SWORDS, name=name, note=note, on_press=move || send(Event::ShowPacedRoom(id))) }
}

fn board(ListedBoard { id, rival, news }: ListedBoard) -> View {
    let waiting = if rival.is_some() { texts::FRIEND_THEIR_TURN } else { texts::FRIEND_NOT_JOINED };
    let name = rival.map_or(t(texts::FRIEND_BOARD).into(), String::from);
    let note = format!("Lingo · {}", t(news.map_or(waiting, News::text)));
    view! { Way(icon=icons::GRID, name=name, note=note, on_press=move || send(Event::Friend(FriendEvent::ShowBoard(id)))) }
}

fn contest_name(contest: Contest) -> String {
    match contest {
        Contest::Race(ruleset) => ruleset.name(),
        Contest::Sprint => t(texts::SPRINT).into(),
        Contest::SharedBoard(_) => format!("Lingo, {}", t(texts::FRIEND_BOARD).to_lowercase()),
    }
}
