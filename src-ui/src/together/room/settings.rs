//! The host's choices of how a room is run, before it opens and while it is open.

use chrono::{Days, NaiveDate};
use mikla_core::{
    app::together::RoomEvent,
    online::together::{MAX_OPEN_DAYS, Pace, RoomSettings, RoomView, RoundTime},
    texts,
};
use sycamore::{prelude::*, web::use_stable_counter};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::controls::{LockSwitch, RoundControls};
use crate::{
    clock,
    settings::SoundSwitches,
    text::{Text, t},
    together::events::in_room,
    widgets::controls::{Choice, Switch},
};

const A_WEEK: Pace = Pace::Homework { days: 7 };
const TIMES: [(u32, &str); 4] = [(30, "0:30"), (60, "1:00"), (120, "2:00"), (300, "5:00")];

/// For a form. All but the pace is folded away, so that a first game needs no thought.
#[component(inline_props)]
pub fn RoomSettingsFields(settings: Signal<RoomSettings>) -> View {
    let (chosen, change) = (create_selector(move || settings.get()), move |it| settings.set(it));
    let is_live = create_selector(move || settings.get().pace == Pace::Live);
    let choose = move |is_live| {
        change(RoomSettings { pace: if is_live { Pace::Live } else { A_WEEK }, ..settings.get() })
    };
    let paces = vec![(true, t(texts::ROOM_LIVE)), (false, t(texts::HOMEWORK))];
    view! {
        strong(aria-hidden="true") { Text(key=texts::ROOM_WHEN) }
        Choice(label=t(texts::ROOM_WHEN), options=paces, chosen=is_live, on_choose=choose)
        if !is_live.get() { LastDay(opened=clock::now().date, settings=chosen, change=change) }
        details(class="room-options") {
            summary { Text(key=texts::ROOM_OPTIONS) }
            Options(settings=chosen, change=change)
        }
    }
}

/// Of a room that is open. Each change is made at once.
#[component(inline_props)]
pub fn HostSettings(room: ReadSignal<RoomView>) -> View {
    let settings = create_selector(move || room.with(|room| room.settings));
    let (opened, is_live) = room.with_untracked(|room| (room.opened, room.is_live()));
    let change = |settings| in_room(RoomEvent::Configure(settings));
    view! {
        div(class="form room-options") {
            if is_live { div(class="buttons") { RoundControls(room=room) } }
            if !is_live { LastDay(opened=opened, settings=settings, change=change) }
            Options(settings=settings, change=change)
            LockSwitch(room=room)
            SoundSwitches {}
        }
    }
}

#[component(inline_props)]
fn LastDay(
    opened: NaiveDate,
    settings: ReadSignal<RoomSettings>,
    change: impl Fn(RoomSettings) + Copy + 'static,
) -> View {
    let after = move |days: u32| opened.checked_add_days(Days::new(days.into())).unwrap_or(opened);
    let (first, last) = (clock::now().date.max(opened), after(MAX_OPEN_DAYS));
    let shown = move || after(settings.get().pace.days().unwrap_or(0)).to_string();
    let field = |event: web_sys::Event| event.target()?.dyn_into::<HtmlInputElement>().ok();
    // A date that is half typed is out of range, and changes nothing.
    let choose = move |event| {
        let date = field(event).and_then(|field| field.value().parse::<NaiveDate>().ok());
        if let Some(date) = date.filter(|date| (first..=last).contains(date)) {
            let pace = Pace::Homework { days: (date - opened).num_days() as u32 };
            change(RoomSettings { pace, ..settings.get() });
        }
    };
    let id = format!("last-day-{}", use_stable_counter());
    let (of, min, max) = (id.clone(), first.to_string(), last.to_string());
    view! {
        label(r#for=of) { Text(key=texts::HOMEWORK_LAST_DAY) }
        input(id=id, r#type="date", required=true, min=min, max=max, value=shown, on:change=choose)
    }
}

#[component(inline_props)]
fn Options(
    settings: ReadSignal<RoomSettings>,
    change: impl Fn(RoomSettings) + Copy + 'static,
) -> View {
    let is_live = create_selector(move || settings.get().pace == Pace::Live);
    // The usual time has no button of its own, but that of what it comes to.
    let time = create_selector(move || match settings.get() {
        RoomSettings { round_time: RoundTime::Usual, pace: Pace::Live, .. } => {
            RoundTime::Seconds(180)
        }
        RoomSettings { round_time: RoundTime::Usual, .. } => RoundTime::Unlimited,
        settings => settings.round_time,
    });
    let mut times = Vec::from(TIMES.map(|(seconds, name)| (RoundTime::Seconds(seconds), name)));
    times.insert(3, (RoundTime::Seconds(180), "3:00"));
    times.push((RoundTime::Unlimited, t(texts::ROOM_NO_TIME)));
    let choose = move |round_time| change(RoomSettings { round_time, ..settings.get() });
    let switch = move |label, note, field: fn(&mut RoomSettings) -> &mut bool| {
        let set = move |is_on| {
            let mut settings = settings.get();
            *field(&mut settings) = is_on;
            change(settings);
        };
        view! { Switch(label=t(label), note=t(note), is_on=move || *field(&mut settings.get()), on_change=set) }
    };
    let follow =
        move || switch(texts::ROOM_FOLLOW, texts::ROOM_FOLLOW_NOTE, |it| &mut it.rounds_follow);
    let hide = switch(texts::ROOM_HIDE, texts::ROOM_HIDE_NOTE, |it| &mut it.hides_standings);
    let names = switch(texts::ROOM_MADE_UP, texts::ROOM_MADE_UP_NOTE, |it| &mut it.made_up_names);
    view! {
        div(class="setting") {
            span { strong { Text(key=texts::ROOM_TIME) } small { Text(key=texts::ROOM_TIME_NOTE) } }
            Choice(label=t(texts::ROOM_TIME), options=times, chosen=time, on_choose=choose)
        }
        (is_live.get().then(follow))
        (hide)
        (names)
    }
}
