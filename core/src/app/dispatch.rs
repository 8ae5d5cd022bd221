//! Calls a feature, and maps its effects to the host's or to calls of other features.

use super::{Cue, Effect, Work, home, model::Model, work::Job};
use crate::{
    features::{
        Game, GameContext, GameEffect, IS_PAGE, Link,
        account::{self, Account},
        achievements,
        hosting::{self, Hosting},
        reminder,
    },
    online::{Refusal, SessionEvent},
    save::{Progress, Route, Save, ServerAddress},
};

/// How a game's types map to the app's. The list of games implements it for each.
pub(super) trait Mapped: Game<Saved: Clone, Cue: Into<Cue>> {
    const ROUTE: Route;

    /// `None` if the event is not for this game.
    fn event(event: super::Event) -> Option<Self::Event>;
    fn screen(view: Self::View) -> super::Screen;
    fn job(job: Self::Job) -> Job;
}

pub(super) struct Dispatcher {
    pub model: Model,
    pub account: Account,
    pub hosting: Hosting,
    /// A link that a screen has asked to have opened.
    pub requested_link: Option<String>,
    /// Where the web build is, if this is the web build.
    pub page: Option<ServerAddress>,
    pub is_hidden: bool,
    /// The session's events that have yet to be passed to their games.
    pub session_events: Vec<SessionEvent>,
}

impl Dispatcher {
    pub fn new(model: Model) -> Self {
        Self {
            model,
            account: Account::default(),
            hosting: Hosting::default(),
            requested_link: None,
            page: None,
            is_hidden: false,
            session_events: Vec::new(),
        }
    }

    pub fn save(&self) -> &Save {
        &self.model.store.save
    }

    pub fn route(&self) -> Route {
        self.save().route
    }

    pub fn read_game<G: Mapped, R>(
        &self,
        read: impl FnOnce(&GameContext<G::Saved, G::Cue, G::Job>) -> R,
    ) -> R {
        let server = self.account.server_info(&self.save().online, self.page.as_ref());
        self.model.read(server, |context| read(context))
    }

    pub fn call_game<G: Mapped>(
        &mut self,
        call: impl FnOnce(&mut GameContext<G::Saved, G::Cue, G::Job>),
    ) {
        let server = self.account.server_info(&self.model.store.save.online, self.page.as_ref());

        // A page can call only from a tab that is hidden.
        let is_away = self.is_hidden || (self.route() != G::ROUTE && self.page.is_none());
        let wants_turns = self.save().reminder.turns != Some(false);
        let mut context = self.model.context(server);
        call(&mut context);
        let output = context.output;
        let effects = self.model.keep_cues(output);
        let Model { store, effects: for_host, cues, now, .. } = &mut self.model;
        for effect in effects {
            match effect {
                GameEffect::Record(result) => {
                    self.account.mark_unsent(result.id, &mut store.save.online);
                    let before = achievements::earned(&store.save.summary, &store.history);
                    store.record(result);
                    let after = achievements::earned(&store.save.summary, &store.history);
                    cues.extend(
                        after.iter().filter(|it| !before.contains(it)).copied().map(Cue::Earned),
                    );
                }
                GameEffect::Copy(text) => for_host.push(Effect::Copy(text)),
                GameEffect::Share(text) => for_host.push(Effect::Share(text)),
                GameEffect::Notify(notification) if is_away => {
                    for_host.push(Effect::Reminder(reminder::Effect::Notify(notification)));
                }
                GameEffect::NotifySlow(notification) if is_away && wants_turns => {
                    for_host.push(Effect::Reminder(reminder::Effect::Notify(notification)));
                }
                GameEffect::Notify(_) | GameEffect::NotifySlow(_) => {}
                GameEffect::Browse(url) => for_host.push(Effect::Browse(url)),
                GameEffect::Run(job) => for_host.push(Effect::Work(Work(G::job(job)))),
                GameEffect::LinkDevice(server, secret) => {
                    self.account.link_to(server, secret, *now, &mut store.save.online)
                }
                GameEffect::Open(link) => self.requested_link = Some(link),
                GameEffect::SaveFile { name, spreadsheet } => {
                    for_host.push(Effect::SaveFile { name, spreadsheet })
                }
                GameEffect::Request(request) => self.account.request(request),
                GameEffect::AgreeTo(server) => {
                    let failure = match G::ROUTE {
                        Route::Together => SessionEvent::RefusedTogether(Refusal::Unavailable),
                        _ => SessionEvent::Refused(Refusal::Unavailable),
                    };
                    self.account.agree_to(server, failure, *now, &mut store.save.online)
                }
            }
        }
    }

    pub fn record_cut_off_grids(&mut self) {
        let store = &mut self.model.store;
        for loss in store.take_cut_off() {
            self.account.mark_unsent(loss.id, &mut store.save.online);
            store.append(Progress { results: vec![loss], ..Progress::default() });
        }
    }

    pub fn share_today(&mut self) {
        let Model { now, store, effects, .. } = &mut self.model;
        let site = self.account.server_info(&store.save.online, self.page.as_ref()).site;
        let text = home::share_text(&home::today(&store.save, now.date));
        effects.extend(
            text.map(|it| Effect::Share(Link::append(it, Route::Home, None, site.as_ref()))),
        );
    }

    pub fn account_input(&self) -> account::Input {
        let store = &self.model.store;
        account::Input {
            address: self.account.address(&store.save.online),
            name: store.save.lingo.name.clone(),
            games: self.account.has_vault().then(|| store.snapshot()).flatten(),
        }
    }

    pub fn call_account<R>(
        &mut self,
        call: impl FnOnce(&mut Account, &mut account::Context) -> R,
    ) -> R {
        let mut context = self.model.context(self.account_input());
        let (result, output) = (call(&mut self.account, &mut context), context.output);
        let effects = self.model.keep_cues(output);
        let Model { store, effects: for_host, .. } = &mut self.model;
        for effect in effects {
            match effect {
                account::Effect::Transport(command) => for_host.push(Effect::Online(command)),
                account::Effect::Copy(text) => for_host.push(Effect::Copy(text)),
                account::Effect::SetName(name) => store.save.lingo.name = Some(name),
                account::Effect::TellGame(event) => self.session_events.push(event),
                account::Effect::Append(progress) => store.append(progress),
                account::Effect::Merge(merge) => {
                    for_host.push(Effect::Work(Work(Job::Merge(merge))))
                }
                account::Effect::Apply(merged) => store.apply(*merged),
            }
        }
        result
    }

    pub fn call_hosting(&mut self, call: impl FnOnce(&mut Hosting, &mut hosting::Context)) {
        if IS_PAGE {
            return;
        }
        let name = self.model.store.save.lingo.name.clone();
        let mut context = self.model.context(name);
        call(&mut self.hosting, &mut context);
        for output in context.output.effects {
            let online = &mut self.model.store.save.online;
            match output {
                hosting::Output::Host(effect) => self.model.effects.push(Effect::Hosting(effect)),
                hosting::Output::PlayOn(server) => self.account.host(server, online),
                hosting::Output::Join(server) => {
                    self.account.join_nearby(server, self.model.now, online)
                }
                hosting::Output::Found(server) => self.account.recognise(server, online),
            }
        }
        self.account.shared_at = self.hosting.shared_at(&self.model.store.save.hosting);
    }

    fn is_hosting_in_tray(&self) -> bool {
        !IS_PAGE && self.hosting.is_on() && self.save().hosting.tray
    }

    pub fn read_reminder<R>(&self, read: impl FnOnce(&reminder::Context) -> R) -> R {
        let server = self.account.server_info(&self.save().online, None);
        let input = reminder::Input { is_hosting_in_tray: self.is_hosting_in_tray(), server };
        self.model.read(input, |context| read(context))
    }

    pub fn call_reminder<R>(&mut self, call: impl FnOnce(&mut reminder::Context) -> R) -> R {
        let server = self.account.server_info(&self.model.store.save.online, None);
        let input = reminder::Input { is_hosting_in_tray: self.is_hosting_in_tray(), server };
        let mut context = self.model.context(input);
        let (result, effects) = (call(&mut context), context.output.effects);
        self.model.effects.extend(effects.into_iter().map(Effect::Reminder));
        result
    }
}
