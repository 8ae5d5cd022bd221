//! Calls a feature, and maps its effects to the host's or to calls of other features.

use super::{Cue, Effect, Work, model::Model, today::Today, work::Job};
use crate::{
    features::{
        Game, GameContext, GameEffect, Link,
        account::{self, Account},
        achievements,
        hosting::{self, Hosting},
        reminder::{self, Notification},
    },
    online::SessionEvent,
    rules::numble::PuzzleNumber,
    save::{Route, ServerAddress},
};

/// How a game's types map to the app's. The list of games implements it for each.
pub(super) trait Mapped: Game {
    const ROUTE: Route;

    /// `None` if the event is not for this game.
    fn event(event: super::Event) -> Option<Self::Event>;
    fn screen(view: Self::View) -> super::Screen;
    fn cue(cue: Self::Cue) -> Cue;
    fn job(job: Self::Job) -> Job;
}

#[derive(Debug)]
pub(super) struct Dispatcher {
    pub model: Model,
    pub account: Account,
    pub hosting: Hosting,
    /// A link that a screen has asked to have opened.
    pub wanted: Option<String>,
    /// Where the web build is, if this is the web build.
    pub page: Option<ServerAddress>,
    pub is_hidden: bool,
    /// The session's events that have yet to be passed to their games.
    pub for_games: Vec<SessionEvent>,
}

impl Dispatcher {
    pub fn call_game<G: Mapped, R>(
        &mut self,
        call: impl FnOnce(&mut GameContext<G::Saved, G::Cue, G::Job>) -> R,
    ) -> R {
        let server = self.account.server_info(&self.model.store.save.online, self.page.as_ref());
        let site = server.site.clone();
        // A page can call only from a tab that is hidden.
        let is_elsewhere = self.model.store.save.route != G::ROUTE && self.page.is_none();
        let mut context = self.model.context(server);
        let (result, output) = (call(&mut context), context.output);
        let effects = self.model.keep_cues(output, G::cue);
        let Model { store, effects: for_host, cues, .. } = &mut self.model;
        for effect in effects {
            match effect {
                GameEffect::Record(result) => {
                    self.account.mark_unsent(result.id, &mut store.save.online);
                    let before = achievements::earned(&store.save.summary, &store.history);
                    store.record(result);
                    let after = achievements::earned(&store.save.summary, &store.history);
                    cues.extend(after.difference(&before).copied().map(Cue::Earned));
                }
                GameEffect::Copy(text) => for_host.push(Effect::Copy(text)),
                GameEffect::Share(text) => for_host.push(share(text, G::ROUTE, site.as_ref())),
                GameEffect::Notify { title, body } if self.is_hidden || is_elsewhere => {
                    let notification = Notification { title: title.into(), body: body.into() };
                    for_host.push(reminder::Effect::Notify(notification).into());
                }
                GameEffect::Notify { .. } => {}
                GameEffect::Browse(url) => for_host.push(Effect::Browse(url)),
                GameEffect::Run(job) => for_host.push(Effect::Work(Work(G::job(job)))),
                GameEffect::LinkDevice(server, secret) => {
                    self.account.link_to(server, secret, &mut store.save.online)
                }
                GameEffect::Open(link) => self.wanted = Some(link),
                GameEffect::SaveFile { name, text } => {
                    for_host.push(Effect::SaveFile { name, text })
                }
                GameEffect::Request(request) => self.account.request(request),
                GameEffect::AgreeTo(server) => {
                    self.account.agree_to(server, &mut store.save.online)
                }
            }
        }
        result
    }

    pub fn share_today(&mut self) {
        let Model { now, store, effects, .. } = &mut self.model;
        let site = self.account.server_info(&store.save.online, self.page.as_ref()).site;
        let today = PuzzleNumber::on(now.date).map(|day| Today::of(&store.save, day));
        effects.extend(today.map(|today| share(today.share_text(), Route::Home, site.as_ref())));
    }

    pub fn call_account<R>(
        &mut self,
        call: impl FnOnce(&mut Account, &mut account::Context) -> R,
    ) -> R {
        let Model { store, autosaver, .. } = &self.model;
        let snapshot = self.account.has_vault().then(|| store.snapshot()).flatten();
        let input = account::Input {
            address: self.account.address(&store.save.online),
            name: store.save.lingo.name.clone(),
            games: snapshot.map(|snapshot| (snapshot, autosaver.written().synced_boards())),
        };
        let mut context = self.model.context(input);
        let (result, output) = (call(&mut self.account, &mut context), context.output);
        let effects = self.model.keep_cues(output, Cue::from);
        let Model { now, store, effects: for_host, .. } = &mut self.model;
        for effect in effects {
            match effect {
                account::Effect::Transport(command) => for_host.push(Effect::Online(command)),
                account::Effect::Copy(text) => for_host.push(Effect::Copy(text)),
                account::Effect::SetName(name) => store.save.lingo.name = Some(name),
                account::Effect::TellGame(event) => self.for_games.push(event),
                account::Effect::Append(progress) => store.append(progress, now.date),
                account::Effect::Merge(merge) => {
                    for_host.push(Effect::Work(Work(Job::Merge(merge))))
                }
                account::Effect::Apply(merged) => store.apply(*merged, now.date),
            }
        }
        result
    }

    pub fn call_hosting(&mut self, call: impl FnOnce(&mut Hosting, &mut hosting::Context)) {
        let name = self.model.store.save.lingo.name.clone();
        let mut context = self.model.context(name);
        call(&mut self.hosting, &mut context);
        for output in context.output.effects {
            let online = &mut self.model.store.save.online;
            match output {
                hosting::Output::Host(effect) => self.model.effects.push(Effect::Hosting(effect)),
                hosting::Output::PlayOn(server) => self.account.host(server, online),
                hosting::Output::Join(server) => self.account.join_nearby(server, online),
                hosting::Output::Found(server) => self.account.recognise(server, online),
            }
        }
        self.account.shared_at = self.hosting.shared_at(&self.model.store.save.hosting);
    }

    pub fn call_reminder<R>(&mut self, call: impl FnOnce(&mut reminder::Context) -> R) -> R {
        let is_hosting_in_tray = self.hosting.is_on() && self.model.store.save.hosting.tray;
        let mut context = self.model.context(is_hosting_in_tray);
        let (result, output) = (call(&mut context), context.output);
        self.model.effects.extend(output.effects.into_iter().map(Effect::Reminder));
        result
    }
}

fn share(result: String, game: Route, site: Option<&ServerAddress>) -> Effect {
    Effect::Share(match site {
        Some(_) => format!("{result}\n\n{}", Link::write(game, None, site)),
        None => result,
    })
}
