use std::{mem::replace, net::Ipv4Addr};

use super::{
    Abilities, Effect, Event, Failure, Network, Plan, QuitQuestion, Report, Serving, Stage, View,
    messages::{Context, Output},
};
use crate::{
    features::{Link, link::PLAY},
    online::{DatabaseId, HostedStatus, NearbyServer, Platform, ServerAddress},
    save::{Route, hosting::Saved},
    texts::{self, Language, fill},
};

const MAX_NAME_CHARS: usize = 40;
/// Time enough to take a phone out and scan a code.
const FIRST_GUEST_WITHIN_MS: u64 = 30_000;

#[derive(Debug, Default)]
pub(crate) struct Hosting {
    pub abilities: Abilities,
    has_launched: bool,
    phase: Phase,
    networks: Vec<Network>,
    is_looking: bool,
    nearby: Vec<NearbyServer>,
}

#[derive(Debug, Default)]
enum Phase {
    #[default]
    Off,
    Starting,
    Serving {
        guests: Vec<String>,
        /// `None` once somebody has joined.
        unvisited_at_ms: Option<u64>,
    },
    Failed(Failure),
}

impl Hosting {
    pub fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Launched => {
                if !replace(&mut self.has_launched, true) && context.saved.resume {
                    self.update(Event::Start, context);
                }
            }
            Event::Start if !self.is_on() => self.start(context),
            Event::Start => {}
            Event::Stop => self.stop(Phase::Off, context),
            Event::Rename(name) => self.rename(&name, context),
            Event::UseAnotherPort => {
                context.saved.port = context.saved.port.saturating_add(1);
                self.start(context);
            }
            Event::ChooseNetwork(name) => context.saved.network = Some(name),
            Event::Resume(is_on) => context.saved.resume = is_on,
            Event::Tray(is_on) => context.saved.tray = is_on,
            Event::Look(is_on) => {
                if self.abilities.can_look && replace(&mut self.is_looking, is_on) != is_on {
                    self.nearby.clear();
                    context.effect(Output::Host(Effect::Look(is_on)));
                }
            }
            Event::Join(database) => {
                let server = self.nearby.iter().find(|server| server.database == database);
                context.output.effects.extend(server.cloned().map(Output::Join));
            }
        }
    }

    pub fn report(&mut self, report: Report, context: &mut Context) {
        match (report, &mut self.phase) {
            (Report::Networks(networks), _) => self.networks = networks,
            (Report::Found(nearby), _) if self.is_looking => {
                context.output.effects.extend(nearby.iter().cloned().map(Output::Found));
                self.nearby = nearby;
            }
            (Report::Server(HostedStatus::Serving(database)), Phase::Starting) => {
                let unvisited_at_ms = Some(context.now.steady_ms + FIRST_GUEST_WITHIN_MS);
                self.phase = Phase::Serving { guests: Vec::new(), unvisited_at_ms };
                context.effect(Output::PlayOn(own_server(database, context.saved)));
            }
            (
                Report::Server(HostedStatus::Players(mut players)),
                Phase::Serving { guests, unvisited_at_ms },
            ) => {
                let own = players.iter().position(|name| Some(name) == context.input.as_ref());
                own.map(|own| players.remove(own));
                unvisited_at_ms.take_if(|_| !players.is_empty());
                if replace(guests, players).is_empty() != guests.is_empty() {
                    context.effect(Output::Host(Effect::StayAwake(!guests.is_empty())));
                }
            }
            (Report::Server(HostedStatus::PortInUse), Phase::Starting) => {
                self.stop(Phase::Failed(Failure::PortInUse(context.saved.port)), context);
            }
            (Report::Failed(failure), Phase::Starting) => {
                self.stop(Phase::Failed(failure), context)
            }
            // The guests reconnect by themselves.
            (Report::Failed(_), Phase::Serving { .. }) => self.start(context),
            _ => {}
        }
    }

    pub fn is_on(&self) -> bool {
        matches!(self.phase, Phase::Starting | Phase::Serving { .. })
    }

    /// Where the guests reach the server, while there is one and a network.
    pub fn shared_at(&self, saved: &Saved) -> Option<ServerAddress> {
        let network = self.networks_in_order(saved).into_iter().next().filter(|_| self.is_on())?;
        address(network.address, saved)
    }

    pub fn next_tick_ms(&self, now_ms: u64) -> Option<u64> {
        let Phase::Serving { unvisited_at_ms, .. } = self.phase else { return None };
        unvisited_at_ms.filter(|&at_ms| now_ms < at_ms)
    }

    pub fn quit_question(&self, language: Language) -> Option<QuitQuestion> {
        let Phase::Serving { guests, .. } = &self.phase else { return None };
        (!guests.is_empty()).then(|| QuitQuestion {
            text: fill(language.text(texts::HOSTING_QUIT_QUESTION), &[("n", &guests.len())]),
            quit: language.text(texts::TRAY_QUIT),
            stay: language.text(texts::HOSTING_KEEP),
        })
    }

    pub fn view(&self, saved: &Saved, now_ms: u64) -> View {
        let stage = match &self.phase {
            Phase::Off => Stage::Off,
            Phase::Starting => Stage::Starting,
            &Phase::Failed(failure) => Stage::Failed(failure),
            Phase::Serving { guests, unvisited_at_ms } => {
                let Plan { name, host, port } = plan(saved);
                let link = |site| Link::write(Route::Together, Some(PLAY), Some(&site));
                Stage::Serving(Box::new(Serving {
                    name,
                    host,
                    port,
                    networks: self.networks_in_order(saved),
                    link: self.shared_at(saved).map(link),
                    guests: guests.clone(),
                    platform: Platform::of_this_build(),
                    is_unvisited: unvisited_at_ms.is_some_and(|at_ms| at_ms <= now_ms),
                }))
            }
        };
        let (abilities, nearby) = (self.abilities, self.nearby.clone());
        View { abilities, stage, resume: saved.resume, tray: saved.tray, nearby }
    }

    fn start(&mut self, context: &mut Context) {
        if self.abilities.can_host {
            context.saved.number.get_or_insert_with(|| 1_000 + context.rng.below(9_000) as u16);
            self.enter(Phase::Starting, context);
            context.effect(Output::Host(Effect::Serve(Some(plan(context.saved)))));
        }
    }

    fn stop(&mut self, next: Phase, context: &mut Context) {
        if self.is_on() {
            context.effect(Output::PlayOn(None));
            context.effect(Output::Host(Effect::Serve(None)));
        }
        self.enter(next, context);
    }

    /// The guests of the phase before are gone.
    fn enter(&mut self, next: Phase, context: &mut Context) {
        if let Phase::Serving { guests, .. } = replace(&mut self.phase, next)
            && !guests.is_empty()
        {
            context.effect(Output::Host(Effect::StayAwake(false)));
        }
    }

    fn rename(&mut self, typed: &str, context: &mut Context) {
        let name = typed.trim().chars().filter(|c| !c.is_control()).take(MAX_NAME_CHARS);
        let before = plan(context.saved);
        context.saved.name = Some(String::from_iter(name)).filter(|name| !name.is_empty());
        if self.is_on() && plan(context.saved) != before {
            self.start(context);
        }
    }

    fn networks_in_order(&self, saved: &Saved) -> Vec<Network> {
        let mut networks = self.networks.clone();
        networks.sort_by_key(|it| (saved.network.as_ref() != Some(&it.name), it.rank()));
        networks
    }
}

fn plan(saved: &Saved) -> Plan {
    let number = saved.number.unwrap_or_default();
    Plan {
        name: saved.name.clone().unwrap_or_else(|| format!("Mikla {number}")),
        host: format!("mikla-{number}.local"),
        port: saved.port,
    }
}

fn address(host: impl std::fmt::Display, saved: &Saved) -> Option<ServerAddress> {
    format!("http://{host}:{}", saved.port).parse().ok()
}

fn own_server(database: DatabaseId, saved: &Saved) -> Option<NearbyServer> {
    let Plan { name, host, .. } = plan(saved);
    let (address, found_at) = (address(host, saved)?, address(Ipv4Addr::LOCALHOST, saved)?);
    Some(NearbyServer { name, database, address, found_at })
}
