//! Keeps a page's server told of what to push to it. A page loads this with online play.

use std::panic::UnwindSafe;

use chrono::{NaiveDateTime, NaiveTime};
use serde::Deserialize;

use super::{
    messages::{Context, Effect},
    schedule::{ScheduleBasis, fortnight, waiting},
};
use crate::{
    online::{
        ServerAddress,
        push::{Notification, Plan, Reminder, Request, Subscription},
    },
    rules::numble::PuzzleNumber,
};

pub(super) trait Planner: Send + UnwindSafe {
    /// Runs after every event, and gives what to ask of the server.
    fn step(&mut self, context: &mut Context) -> Option<Request>;
    /// Takes the browser's answer. False if it has no subscription.
    fn subscribed(&mut self, answer: &str) -> bool;
}

pub(crate) struct Push(pub(super) Box<dyn Planner>);

impl Push {
    pub fn new() -> Self {
        Self(Box::new(Plans::default()))
    }
}

#[derive(Default)]
struct Plans {
    /// What the last plan was made from. Each connection gets one, since the server may have lost it.
    made_from: Option<Basis>,
    /// The reminders whose times the browser is working out.
    asked: Option<Vec<(NaiveDateTime, Notification)>>,
    answer: Option<Answer>,
}

#[derive(PartialEq)]
struct Basis {
    schedule: ScheduleBasis,
    turns: bool,
    deadlines: bool,
    server: ServerAddress,
    key: String,
}

#[derive(Deserialize)]
struct Answer {
    subscription: Subscription,
    /// Of each reminder, and of the end of its day.
    times: Vec<[u64; 2]>,
}

impl Planner for Plans {
    fn step(&mut self, context: &mut Context) -> Option<Request> {
        let Some(basis) = Basis::of(context) else {
            self.made_from = None;
            self.asked.take_if(|_| self.answer.take().is_some());
            return None;
        };
        let is_current = self.made_from.as_ref() == Some(&basis);
        if let Some(answer) = self.answer.take()
            && let Some(reminders) = self.asked.take().filter(|_| is_current)
        {
            return Some(Request::Set(Box::new(basis.plan(answer, reminders, context))));
        }
        if !is_current && self.asked.is_none() {
            let reminders = fortnight(context);
            let midnight =
                |at: &NaiveDateTime| Some(at.date().succ_opt()?.and_time(NaiveTime::MIN));
            let times = Vec::from_iter(reminders.iter().map(|(at, _)| (at, midnight(at))));
            let question = serde_json::json!({ "key": basis.key, "times": times });
            context.effect(Effect::Subscribe(question.to_string()));
            context.saved.is_subscribed = true;
            (self.made_from, self.asked) = (Some(basis), Some(reminders));
        }
        None
    }

    fn subscribed(&mut self, answer: &str) -> bool {
        self.answer = serde_json::from_str(answer).ok();
        self.asked.take_if(|_| self.answer.is_none());
        self.answer.is_some()
    }
}

impl Basis {
    /// `None` unless there is something to ask for, and a server to ask.
    fn of(context: &Context) -> Option<Self> {
        let (saved, session) = (&context.saved, context.input.server.session);
        Some(Self {
            key: session.push_key.clone().filter(|_| saved.wants_push() && session.is_online())?,
            server: context.input.server.agreed.clone()?,
            schedule: ScheduleBasis::of(context),
            turns: saved.turns == Some(true),
            deadlines: saved.deadlines == Some(true),
        })
    }

    fn plan(
        self,
        Answer { subscription, times }: Answer,
        reminders: Vec<(NaiveDateTime, Notification)>,
        context: &Context,
    ) -> Plan {
        let reminder =
            |((local, notification), [at_ms, until_ms]): ((NaiveDateTime, _), [u64; 2])| {
                // A zone may skip its last hour of a day.
                let day = PuzzleNumber::on(local.date()).filter(|_| at_ms < until_ms)?;
                let dailies = waiting(day, context).iter().map(|status| status.ruleset).collect();
                Some(Reminder { day, at_ms, until_ms, dailies, notification })
            };
        let reminders = reminders.into_iter().zip(times).filter_map(reminder).collect();
        let (Self { server, turns, deadlines, .. }, language) = (self, context.settings.language());
        Plan { subscription, server, language, turns, deadlines, reminders }
    }
}
