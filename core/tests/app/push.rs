//! A page's notifications. The test plays the browser's part and the server's.

use std::mem::take;

use chrono::NaiveDateTime;
use mikla_core::{
    app::{
        self, Route, Setting, online,
        reminder::{Effect, Event, Report, Trouble},
    },
    online::{
        push::{Plan, Request},
        wire::{self, ServerMessage},
    },
    texts::Language,
};
use serde_json::{Value, json};

use crate::{device::Device, online::connected};

/// At 09:00 on Christmas Day, online with a server that has this key.
fn page(key: Option<&str>) -> (Device, u32) {
    let (mut device, _) = connected(Route::Numble);
    (device.can_push, device.push_key) = (Some(true), key.map(String::from));
    device.restart();
    let socket = device.be_welcomed();
    (device, socket)
}

impl Device {
    fn choose_alert(&mut self, event: Event) {
        self.send(app::Event::Reminder(event));
    }

    /// Answers as a browser in UTC does, if it has been asked.
    fn be_subscribed(&mut self) -> Option<(u32, Plan)> {
        let question =
            take(&mut self.reminder_effects).into_iter().find_map(|effect| match effect {
                Effect::Subscribe(question) => serde_json::from_str::<Value>(&question).ok(),
                _ => None,
            });
        let local: Vec<[NaiveDateTime; 2]> =
            serde_json::from_value(question?["times"].take()).ok()?;
        let times =
            Vec::from_iter(local.iter().map(|it| it.map(|at| at.and_utc().timestamp_millis())));
        let subscription =
            json!({"endpoint": "https://push.invalid/a", "keys": {"p256dh": "", "auth": ""}});
        let answer = json!({"subscription": subscription, "times": times}).to_string();
        self.report(app::Report::Reminder(Report::Subscribed(answer)));
        self.asked().into_iter().find_map(|(id, request)| match request {
            wire::Request::Push(Request::Set(plan)) => Some((id, *plan)),
            _ => None,
        })
    }

    fn push_plan(&mut self) -> Plan {
        self.be_subscribed().expect("a plan").1
    }
}

#[test]
fn the_server_gets_the_fortnight_once_the_player_asks_and_again_when_it_changes() {
    let (mut device, _) = page(Some("key"));
    assert!(device.view.reminder.is_on_offer && !device.view.reminder.turns);
    assert_eq!(device.reminder_effects, []);

    device.choose_alert(Event::SetTime(18 * 60));
    device.choose_alert(Event::Turn(true));
    assert_eq!(device.reminder_effects[0], Effect::AskPermission);
    let plan = device.push_plan();
    let first = &plan.reminders[0];
    assert_eq!((plan.check(), plan.reminders.len(), plan.turns), (Ok(()), 14, true));
    assert_eq!((first.at_ms, first.until_ms), (1_798_221_600_000, 1_798_243_200_000));
    assert_eq!(first.notification.title, "Numble 359 is ready");
    assert_eq!(first.notification.link.as_deref(), Some("mikla://numble"));
    device.wait(1_000);
    assert_eq!(device.be_subscribed(), None);

    // A change that comes while the browser is at work is not lost.
    device.choose_alert(Event::Deadlines(false));
    device.send(app::Event::Set(Setting::Language(Some(Language::best_for(["lv"])))));
    assert_eq!(device.be_subscribed(), None);
    let plan = device.push_plan();
    assert_eq!(
        (plan.deadlines, &*plan.reminders[0].notification.title),
        (false, "Numble 359 gaida")
    );

    device.restart();
    device.be_welcomed();
    assert_eq!(device.push_plan(), plan);

    device.choose_alert(Event::Turn(false));
    assert_eq!(device.push_plan().reminders, []);
    device.choose_alert(Event::Turns(false));
    assert_eq!(device.reminder_effects, [Effect::Unsubscribe]);
    assert_eq!(device.requests(), [wire::Request::Push(Request::Clear)]);
}

#[test]
fn going_offline_ends_the_subscription_and_nothing_is_sent_until_the_player_is_back() {
    let (mut device, _) = page(Some("key"));
    device.choose_alert(Event::Matches(true));
    assert_eq!(device.push_plan().reminders, []);
    device.online(online::Event::GoOffline);
    assert_eq!(take(&mut device.reminder_effects), [Effect::Unsubscribe]);
    device.choose_alert(Event::Turn(true));
    assert_eq!(device.be_subscribed(), None);
    assert_eq!(device.view.reminder.trouble, Some(Trouble::NotOnline));
    device.online(online::Event::Agree);
    device.be_welcomed();
    assert_eq!((device.push_plan().reminders.len(), device.view.reminder.trouble), (14, None));
}

#[test]
fn the_player_is_told_why_none_will_come() {
    let (mut device, _) = page(None);
    assert!(!device.view.reminder.is_on_offer);
    device.choose_alert(Event::Turn(true));
    assert_eq!(device.view.reminder.trouble, Some(Trouble::ServerSendsNone));

    let (mut device, socket) = page(Some("key"));
    device.choose_alert(Event::Turn(true));
    let (id, _) = device.be_subscribed().unwrap();
    let code = mikla_core::online::Refusal::NotFound;
    device.receive(socket, ServerMessage::Refused { id: Some(id), code });
    assert_eq!(device.view.reminder.trouble, Some(Trouble::NotSubscribed));

    device.report(app::Report::Reminder(Report::Trouble(Trouble::Refused)));
    let view = device.view.reminder;
    assert_eq!((view.choices.is_on, view.turns, view.deadlines), (false, false, Some(false)));
    assert_eq!((view.trouble, view.asks_about_matches), (Some(Trouble::Refused), false));
}
