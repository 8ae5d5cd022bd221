//! The player's choices, and what follows from them on each kind of host.

use std::mem::{replace, take};

use chrono::{NaiveDate, NaiveDateTime};

use super::{
    messages::{Context, Effect, Event, Report, TrayMenu, Trouble, View},
    push::Push,
    schedule::{ScheduleBasis, due, fortnight, notification},
};
use crate::{
    features::IS_PAGE,
    online::push::{Notification, Request},
    texts,
};

const MINUTES_A_DAY: u16 = 24 * 60;

#[derive(Default)]
pub(crate) struct Reminder {
    /// In a page: whether its browser has Web Push.
    pub can_push: Option<bool>,
    push: Option<Push>,
    wants_test_push: bool,
    /// Nothing is asked of the host while the app starts.
    is_started: bool,
    /// The player was in the app after this day's time had come, and needs no reminder.
    seen: Option<NaiveDate>,
    scheduled_for: Option<ScheduleBasis>,
    tray: Option<TrayMenu>,
    trouble: Option<Trouble>,
}

impl Reminder {
    pub fn add(&mut self, push: Push) {
        self.push.get_or_insert(push);
    }

    /// The constant keeps the app's code out of a page.
    fn is_in_page(&self) -> bool {
        IS_PAGE || self.can_push.is_some()
    }

    /// The window has opened.
    pub fn start(&mut self, context: &Context) {
        self.is_started = true;
        self.skip_today_if_late(context);
    }

    pub fn update(&mut self, event: Event, context: &mut Context) {
        let saved = &mut *context.saved;
        let choices = &mut saved.choices;
        let started_at_login = choices.start_at_login;
        match event {
            Event::Turn(on) => choices.is_on = on,
            Event::SetTime(at) => choices.at = at.min(MINUTES_A_DAY - 1),
            Event::Tray(on) => choices.tray = on,
            Event::StartAtLogin(on) => {
                (choices.start_at_login, choices.tray) = (on, choices.tray || on)
            }
            Event::Matches(on) => (saved.turns, saved.deadlines) = (Some(on), Some(on)),
            Event::Turns(on) => saved.turns = Some(on),
            Event::Deadlines(on) => saved.deadlines = Some(on),
            Event::Offered | Event::Test => {}
        }
        // The tray is only there for the reminder, and a start at login goes to the tray.
        choices.tray &= choices.is_on;
        choices.start_at_login &= choices.tray;
        saved.offered |= !matches!(event, Event::Matches(_));
        // A player who wants the reminder is not asked again about matches.
        if event == Event::Turn(true) && self.is_in_page() && saved.turns.is_none() {
            (saved.turns, saved.deadlines) = (Some(true), saved.deadlines.or(Some(true)));
        }

        if saved.choices.start_at_login != started_at_login {
            context.effect(Effect::StartAtLogin(!started_at_login));
        }
        use Event::{Deadlines, Matches, Test, Turn, Turns};
        if matches!(event, Turn(true) | Matches(true) | Turns(true) | Deadlines(true) | Test) {
            context.effect(Effect::AskPermission);
        }
        if event == Test && self.is_in_page() {
            self.wants_test_push = true;
        } else if event == Test {
            context.effect(Effect::Notify(Notification::test(context.settings.language())));
        }
        if event != Event::Offered {
            self.trouble.take_if(|trouble| *trouble != Trouble::NotSubscribed);
        }
        if matches!(event, Turn(_) | Event::SetTime(_)) {
            self.skip_today_if_late(context);
        }
    }

    pub fn report(&mut self, report: Report, context: &mut Context) {
        self.is_started = true;
        match report {
            Report::Clock(_) if self.is_in_page() => {}
            Report::Clock(time) => self.remind_if_due(time, context),
            Report::Subscribed(answer) => {
                self.trouble.take_if(|trouble| *trouble == Trouble::NotSubscribed);
                if self.push.as_mut().is_some_and(|push| !push.0.subscribed(&answer)) {
                    self.trouble.get_or_insert(Trouble::NotSubscribed);
                }
            }
            Report::Trouble(trouble) => {
                if self.is_in_page() {
                    self.update(Event::Matches(false), context);
                }
                let undo = match trouble {
                    Trouble::NoTray => Event::Tray(false),
                    Trouble::NoStartAtLogin => Event::StartAtLogin(false),
                    _ => Event::Turn(false),
                };
                self.update(undo, context);
                self.trouble = Some(trouble);
            }
        }
    }

    /// Updates the tray and the system's schedule, if the state has changed.
    pub fn update_host(&mut self, context: &mut Context) {
        if !self.is_started || self.is_in_page() {
            return;
        }
        let (choices, language) = (context.saved.choices, context.settings.language());
        let menu = TrayMenu {
            open: language.text(texts::TRAY_OPEN),
            quit: language.text(texts::TRAY_QUIT),
        };
        let tray = (choices.tray || context.input.is_hosting_in_tray).then_some(menu);
        if replace(&mut self.tray, tray) != tray {
            context.effect(Effect::Tray(tray));
        }

        let basis = Some(ScheduleBasis::of(context));
        let was_on = self.scheduled_for.as_ref().is_some_and(|basis| basis.at.is_some());
        if (choices.is_on || was_on) && self.scheduled_for != basis {
            self.scheduled_for = basis;
            context.effect(Effect::Schedule(fortnight(context)));
        }
    }

    /// The same for a page, which gives what to ask of its server.
    pub fn update_server(&mut self, context: &mut Context) -> Option<Request> {
        if self.can_push != Some(true) {
            return None;
        }
        let plan = self.push.as_mut().and_then(|push| push.0.step(context));
        let server = &context.input.server;
        let is_online = server.agreed.is_some() && server.session.is_online();
        let is_wanted = server.agreed.is_some() && context.saved.wants_push();
        // A server that is not told learns it from the push service.
        if !is_wanted && take(&mut context.saved.is_subscribed) {
            context.effect(Effect::Unsubscribe);
            return is_online.then_some(Request::Clear);
        }
        plan.or_else(|| (is_online && take(&mut self.wants_test_push)).then_some(Request::Test))
    }

    pub fn view(&self, context: &Context) -> View {
        let (saved, server) = (&context.saved, &context.input.server);
        let view = View {
            choices: saved.choices,
            is_available: true,
            is_on_offer: !saved.offered,
            turns: saved.turns != Some(false),
            has_tray: cfg!(not(any(target_os = "android", target_os = "ios"))),
            trouble: self.trouble,
            ..View::default()
        };
        if !self.is_in_page() {
            return view;
        }
        let (session, is_available) = (server.session, self.can_push == Some(true));
        let obstacle = match server.agreed {
            None => Some(Trouble::NotOnline),
            _ if session.is_online() && session.push_key.is_none() => {
                Some(Trouble::ServerSendsNone)
            }
            _ => session.is_push_refused.then_some(Trouble::NotSubscribed),
        };
        // Until the player has agreed, a server cannot be asked whether it sends any.
        let may_send = match (&server.agreed, &server.account) {
            (None, Some(address)) => !address.is_plain(),
            _ => session.push_key.is_some(),
        };
        View {
            is_available,
            is_on_offer: view.is_on_offer && is_available && may_send,
            turns: saved.turns == Some(true),
            deadlines: Some(saved.deadlines == Some(true)),
            asks_about_matches: is_available && saved.turns.is_none(),
            has_push: session.push_key.is_some(),
            has_tray: false,
            trouble: match is_available {
                true => self.trouble.or(obstacle.filter(|_| saved.wants_push())),
                false => Some(Trouble::NoPush),
            },
            ..view
        }
    }

    fn skip_today_if_late(&mut self, context: &Context) {
        let date = context.now.date;
        self.seen =
            (!self.is_in_page() && context.now.local() >= due(date, context)).then_some(date);
    }

    fn remind_if_due(&self, time: NaiveDateTime, context: &mut Context) {
        let (saved, date) = (&context.saved, time.date());
        // Going west can return to the day before the last one sent.
        let was_sent =
            saved.last_sent.is_some_and(|sent| (0..=1).contains(&(sent - date).num_days()));
        if saved.choices.is_on
            && time >= due(date, context)
            && !was_sent
            && self.seen != Some(date)
            && let Some(notification) = notification(date, context)
        {
            context.saved.last_sent = Some(date);
            context.effect(Effect::Notify(notification));
        }
    }
}
