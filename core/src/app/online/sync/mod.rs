//! Keeping the history and the open dailies in step with the player's vault.
//!
//! After every event [`follow`] does the next thing: a merge, an exchange or nothing. Each can be
//! repeated, so a lost answer or a killed app needs no care.

mod parcel;
mod position;

use std::mem::take;

pub use parcel::Arrival;
pub(in crate::app) use parcel::Merge;
use parcel::Parcel;
use position::{Position, Sent};
use serde::{Deserialize, Serialize};

use super::{
    Context, account, address,
    devices::{Cue, Standing},
    known_account,
};
use crate::{
    Seed,
    app::work::Task,
    online::{DeviceIntent, DeviceNews, Intent, Refusal, wire::Exchange},
    save::{Merged, Progress},
};

/// Leaves most of a socket's allowance of messages for play.
const PAUSE_MS: u64 = 100;
const RETRY_MS: u64 = 5_000;
/// A merge costs as much as the history is long, so a download is merged in few large parts.
const RECORDS_PER_MERGE: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Saved {
    /// A server's word that there is a vault is not enough: the player must have asked here.
    agreed: bool,
    position: Option<Position>,
    pub was_unlinked: bool,
}

impl Saved {
    /// The server has given this device a new token.
    pub fn start_afresh(&mut self) {
        *self = Self { was_unlinked: self.position.is_some(), ..Self::default() };
    }
}

/// The work with one vault since the launch.
#[derive(Debug, Default)]
pub(super) struct Syncing {
    vault: Option<Seed>,
    /// The vault's records up to this number are merged, or in `fetched`.
    reached: u32,
    fetched: Parcel,
    /// The vault is known to hold nothing more.
    is_caught_up: bool,
    sent: Option<Sent>,
    boards_sent: String,
    is_merging: bool,
    is_full: bool,
    rest_until_ms: u64,
    /// An exchange is waiting for that time.
    is_held_back: bool,
}

impl Syncing {
    fn with(position: &Position) -> Self {
        Self { vault: Some(position.vault), reached: position.merged, ..Self::default() }
    }

    pub fn next_tick_ms(&self) -> Option<u64> {
        self.is_held_back.then_some(self.rest_until_ms)
    }

    pub fn ask_again(&mut self) {
        self.is_caught_up = false;
    }
}

fn saved(context: &mut Context) -> Option<&mut Saved> {
    Some(&mut account(address(context)?, context).sync)
}

/// The position in the vault that is being worked with.
fn position(context: &mut Context) -> Option<&mut Position> {
    let vault = context.online.syncing.vault?;
    saved(context)?.position.as_mut().filter(|position| position.vault == vault)
}

fn agreed_vault(context: &Context) -> Option<Seed> {
    let may_sync = context.online.is_connected() && known_account(context)?.sync.agreed;
    Some(context.online.state().linked.as_ref().filter(|_| may_sync)?.vault)
}

pub(super) fn agree(context: &mut Context) {
    if context.online.is_connected()
        && let Some(saved) = saved(context)
    {
        (saved.agreed, saved.was_unlinked) = (true, false);
    }
}

/// Marks a result that did not come from a vault as one to send.
pub(in crate::app) fn note(id: Seed, context: &mut Context) {
    let accounts = context.ledger.live.online.accounts.values_mut();
    for position in accounts.filter_map(|account| account.sync.position.as_mut()) {
        if position.note(id) {
            context.online.syncing.sent = None;
        }
    }
}

pub(super) fn hear(news: &DeviceNews, context: &mut Context) {
    let syncing = &mut context.online.syncing;
    match news {
        DeviceNews::Linked => context.cue(Cue::Linked),
        DeviceNews::Refused(refusal) => context.cue(Cue::Refused(*refusal)),
        DeviceNews::VaultChanged => syncing.ask_again(),
        DeviceNews::SyncRefused(Refusal::VaultFull) => syncing.is_full = true,
        DeviceNews::SyncRefused(_) => syncing.rest_until_ms = context.now.steady_ms + RETRY_MS,
        DeviceNews::Page(page) => {
            syncing.fetched.records.extend_from_slice(&page.records);
            syncing.fetched.boards.clone_from(&page.boards);
            // Messages keep their order, so this page is later than any news of a change.
            (syncing.reached, syncing.is_caught_up) = (page.reached, page.reached >= page.total);
            if let (Some(sent), Some(position)) = (syncing.sent.take(), position(context)) {
                position.strike_off(sent);
            }
        }
    }
}

/// Gives games that can be appended to the history as it is; call it again once they are.
pub(in crate::app) fn follow(context: &mut Context) -> Option<Progress> {
    context.online.syncing.is_held_back = false;
    let vault = agreed_vault(context)?;
    let snapshot = context.ledger.snapshot()?;
    if context.online.syncing.is_merging || context.online.session.is_syncing() {
        return None;
    }
    let kept = &mut saved(context)?.position;
    let is_new = kept.take_if(|position| position.vault != vault).is_some() || kept.is_none();
    let start = Syncing::with(kept.get_or_insert_with(|| Position::new(vault)));
    if is_new || context.online.syncing.vault != Some(vault) {
        context.online.syncing = start;
    }

    let Syncing { reached, is_caught_up, is_full, .. } = context.online.syncing;
    let place = position(context)?;
    let (has_unsent, is_sweeping) =
        (place.has_unsent() && !is_full, place.is_sweeping() && !is_full);
    let is_behind = place.merged != reached || !context.online.syncing.fetched.is_empty();
    let syncing = &mut context.online.syncing;
    // What was merged during a sweep would be swept back to the server.
    if is_behind
        && !is_sweeping
        && (is_caught_up || syncing.fetched.records.len() >= RECORDS_PER_MERGE)
    {
        let parcel = take(&mut syncing.fetched);
        let small = (parcel.records.len() <= 1).then(|| parcel.open());
        let Some(progress) = small.filter(|progress| snapshot.is_followed_by(progress)) else {
            syncing.is_merging = true;
            context.effects.push(Task::Merge(Merge { vault, reached, snapshot, parcel }).into());
            return None;
        };
        position(context)?.merged = reached;
        return Some(progress);
    }

    let boards = parcel::open_dailies(&context.ledger.settled().numble.boards);
    if has_unsent || !is_caught_up || boards != context.online.syncing.boards_sent {
        exchange(vault, boards, context);
    } else if !is_full && !position(context)?.audit(&snapshot.history) {
        saved(context)?.position = None;
        return follow(context);
    }
    None
}

fn exchange(vault: Seed, boards: String, context: &mut Context) {
    let (now_ms, history) = (context.now.steady_ms, context.ledger.history().clone());
    let Syncing { reached: after, is_full, rest_until_ms, .. } = context.online.syncing;
    if now_ms < rest_until_ms {
        context.online.syncing.is_held_back = true;
        return;
    }
    let page = position(context).filter(|_| !is_full).map(|place| place.next_page(&history));
    let (records, sent) = page.unzip();
    let syncing = &mut context.online.syncing;
    (syncing.sent, syncing.rest_until_ms) = (sent, now_ms + PAUSE_MS);
    // Until a page says otherwise, so that an exchange that fails is made again.
    syncing.is_caught_up = false;
    syncing.boards_sent.clone_from(&boards);
    let exchange = Exchange { vault, after, records: records.unwrap_or_default(), boards };
    context.intend(Intent::Devices(DeviceIntent::Sync(exchange)));
}

/// Gives the merged games, unless the device has left their vault meanwhile.
pub(in crate::app) fn arrive(arrival: Arrival, context: &mut Context) -> Option<Merged> {
    context.online.syncing.is_merging = false;
    let Some(position) = position(context).filter(|place| place.vault == arrival.vault) else {
        context.online.syncing = Syncing::default();
        return None;
    };
    position.merged = arrival.reached;
    Some(arrival.merged)
}

pub(super) fn standing(context: &Context) -> Option<Standing> {
    let (vault, syncing) = (agreed_vault(context)?, &context.online.syncing);
    let is_done = |position: &&Position| {
        position.vault == vault && !position.has_unsent() && position.merged == syncing.reached
    };
    let position = known_account(context)?.sync.position.as_ref().filter(is_done);
    Some(match position.and_then(Position::is_whole).filter(|_| syncing.is_caught_up) {
        _ if syncing.is_full => Standing::Full,
        Some(true) => Standing::InStep { games: syncing.reached },
        Some(false) => Standing::Partial,
        None => Standing::Syncing,
    })
}
