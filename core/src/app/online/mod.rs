//! Being online: which server, whether the player has agreed to it, and the session with it.
//!
//! Nothing tells the session to connect. After every event [`follow`] compares what it is doing
//! with what the player has agreed to, so there is one place where consent is enforced.

pub mod devices;
mod heard;
pub(super) mod sync;
mod view;

use std::{collections::BTreeMap, mem::take};

pub use heard::Heard;
use serde::{Deserialize, Serialize};
pub use sync::Arrival;
pub use view::{Status, View};
pub(super) use view::{profile, view};

use super::{Context, Effect};
use crate::{
    numble::Dailies,
    online::{
        BadAddress, Board, Connection, Happening, Intent, Output, Profile, ServerAddress, Session,
        State, Token,
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The address as it was typed. An empty one brings back the built-in server, if there is one.
    SetAddress(String),
    /// Asks the server for its version, and tells it nothing.
    Test,
    Agree,
    /// Withdraws the agreement. The token stays, for coming back as the same player.
    GoOffline,
    Retry,
    /// Goes offline, and has the server erase the player as soon as it can be reached.
    DeleteData,
    /// The leaderboards that are on screen.
    Watch(Vec<Board>),
    Devices(devices::Event),
}

/// The servers that a launch knows of, beside the one in Settings.
#[derive(Clone, Debug, Default)]
pub struct Servers {
    /// From the command line. It overrides Settings, and is agreement for this launch.
    pub flag: Option<ServerAddress>,
    /// From the build. Settings overrides it.
    pub built_in: Option<ServerAddress>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Saved {
    address: Option<ServerAddress>,
    accounts: BTreeMap<ServerAddress, Account>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Account {
    agreed: bool,
    token: Option<Token>,
    /// As last seen, for Home.
    profile: Option<Profile>,
    /// The server has yet to confirm a deletion.
    deleting: bool,
    sync: sync::Saved,
}

#[derive(Debug, Default)]
pub(super) struct Online {
    session: Session,
    servers: Servers,
    /// The player went offline in spite of the flag.
    flag_withdrawn: bool,
    goal: Goal,
    bad_address: Option<BadAddress>,
    /// The address that the session's probe is about.
    tested: Option<ServerAddress>,
    dailies_reported: Option<Dailies>,
    happenings: Vec<Happening>,
    syncing: sync::Syncing,
}

/// What the session is to do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Goal {
    #[default]
    Rest,
    Play(ServerAddress),
    Delete(ServerAddress),
}

impl Online {
    pub fn set_servers(&mut self, servers: Servers) {
        self.servers = servers;
    }

    pub fn state(&self) -> &State {
        self.session.state()
    }

    pub fn is_connected(&self) -> bool {
        self.state().connection == Connection::Online
    }

    pub fn next_tick_ms(&self) -> Option<u64> {
        [self.session.next_tick_ms(), self.syncing.next_tick_ms()].into_iter().flatten().min()
    }
}

impl Context {
    pub fn intend(&mut self, intent: Intent) {
        let output = self.online.session.intend(intent, self.now.steady_ms);
        self.take_output(output);
    }

    fn take_output(&mut self, Output { commands, happenings }: Output) {
        self.effects.extend(commands.into_iter().map(Effect::Online));
        self.online.happenings.extend(happenings);
    }
}

pub(super) fn update(event: Event, context: &mut Context) {
    match (event, address(context)) {
        (Event::SetAddress(text), _) => set_address(&text, context),
        (Event::Watch(boards), _) => context.intend(Intent::Watch(boards)),
        (Event::Devices(event), _) => devices::update(event, context),
        (Event::Retry, _) => context.intend(Intent::Retry),
        (Event::Test, Some(address)) if context.online.bad_address.is_none() => {
            context.online.tested = Some(address.clone());
            context.intend(Intent::Probe(address));
        }
        (Event::Agree, Some(address)) => account(address, context).agreed = true,
        (event @ (Event::GoOffline | Event::DeleteData), Some(address)) => {
            context.online.flag_withdrawn = true;
            let account = account(address, context);
            account.agreed = false;
            account.deleting |= event == Event::DeleteData && account.token.is_some();
        }
        (Event::Test | Event::Agree | Event::GoOffline | Event::DeleteData, _) => {}
    }
}

pub(super) fn tick(context: &mut Context) {
    let output = context.online.session.tick(context.now.steady_ms);
    context.take_output(output);
}

/// Brings the session and the save into step, and gives what has happened for the games to take.
pub(super) fn follow(context: &mut Context) -> Vec<Happening> {
    let happenings = take(&mut context.online.happenings);
    happenings.iter().for_each(|happening| keep(happening, context));
    pursue(goal(context), context);
    if let Goal::Play(address) = context.online.goal.clone()
        && context.online.is_connected()
    {
        account(address, context).profile = context.online.state().profile.clone();
        let dailies = &context.ledger.settled().summary.dailies;
        if context.online.dailies_reported.as_ref() != Some(dailies) {
            context.online.dailies_reported = Some(dailies.clone());
            context.intend(Intent::ReportDailies(dailies.clone()));
        }
    }
    happenings
}

fn keep(happening: &Happening, context: &mut Context) {
    match happening {
        Happening::Registered { address, token } => {
            let account = account(address.clone(), context);
            account.token = Some(token.clone());
            account.sync.start_afresh();
        }
        Happening::Deleted { address } => {
            let account = account(address.clone(), context);
            *account = Account { agreed: account.agreed, ..Account::default() };
            context.cue(super::Cue::OnlineDataDeleted);
        }
        Happening::Connected => {
            context.online.dailies_reported = None;
            context.online.syncing.ask_again();
        }
        Happening::Devices(news) => sync::hear(news, context),
        _ => {}
    }
}

fn goal(context: &Context) -> Goal {
    let is_deleting = known_account(context).is_some_and(|account| account.deleting);
    match address(context) {
        _ if !context.is_painted => Goal::Rest,
        Some(address) if is_deleting => Goal::Delete(address),
        Some(address) if has_agreed(context) => Goal::Play(address),
        // A deletion is still owed to a server that the player has since left.
        _ => {
            let mut accounts = context.ledger.live.online.accounts.iter();
            let unfinished = accounts.find(|(_, account)| account.deleting);
            unfinished.map_or(Goal::Rest, |(address, _)| Goal::Delete(address.clone()))
        }
    }
}

fn pursue(goal: Goal, context: &mut Context) {
    if goal == context.online.goal {
        return;
    }
    context.online.goal = goal.clone();
    let token = |address: &_| context.ledger.live.online.accounts.get(address)?.token.clone();
    let intent = match goal {
        Goal::Rest => Intent::Disconnect,
        Goal::Play(address) => Intent::Connect { token: token(&address), address },
        Goal::Delete(address) => token(&address)
            .map_or(Intent::Disconnect, |token| Intent::DeleteData { address, token }),
    };
    context.intend(intent);
}

fn set_address(text: &str, context: &mut Context) {
    let parsed = Some(text.trim()).filter(|text| !text.is_empty()).map(str::parse).transpose();
    context.online.bad_address = parsed.as_ref().err().copied();
    if let Ok(address) = parsed {
        context.ledger.live.online.address = address;
    }
}

pub(super) fn address(context: &Context) -> Option<ServerAddress> {
    let Servers { flag, built_in } = &context.online.servers;
    flag.as_ref().or(context.ledger.live.online.address.as_ref()).or(built_in.as_ref()).cloned()
}

pub(super) fn agreed_address(context: &Context) -> Option<ServerAddress> {
    address(context).filter(|_| has_agreed(context))
}

/// Makes this the server in Settings, in the flag's place too.
pub(super) fn agree_to(server: ServerAddress, context: &mut Context) {
    context.online.servers.flag = None;
    context.ledger.live.online.address = Some(server.clone());
    account(server, context).agreed = true;
}

fn has_agreed(context: &Context) -> bool {
    (context.online.servers.flag.is_some() && !context.online.flag_withdrawn)
        || known_account(context).is_some_and(|account| account.agreed)
}

fn known_account(context: &Context) -> Option<&Account> {
    context.ledger.live.online.accounts.get(&address(context)?)
}

fn account(address: ServerAddress, context: &mut Context) -> &mut Account {
    context.ledger.live.online.accounts.entry(address).or_default()
}
