//! Keeping the history and the open dailies the same as the player's vault.
//!
//! After every event [`Syncer::step`] does the next thing: a merge, an exchange or nothing. Each
//! can be repeated, so a lost answer or a killed app needs no care.

use std::mem::take;

use super::{
    SyncedGames,
    devices::SyncStatus,
    download::{Download, Merge},
    messages::{Context, Effect},
    upload::{self, Sent},
};
use crate::{
    online::{
        Refusal, State,
        wire::{Digest, Exchange, Page},
    },
    rules::Seed,
    save::{
        Snapshot, latest_date,
        sync::{Saved, SyncPosition},
    },
};

/// Leaves most of a socket's allowance of messages for play.
const PAUSE_MS: u64 = 100;
const RETRY_MS: u64 = 5_000;
/// A merge costs as much as the history is long, so a download is merged in few large parts.
const RECORDS_PER_MERGE: usize = 20_000;

/// The work with one vault since the launch.
#[derive(Debug, Default)]
pub(super) struct Syncer {
    vault: Option<Seed>,
    /// The vault's records up to this number are merged, or in `fetched`.
    reached: u32,
    fetched: Download,
    /// The vault is known to hold nothing more.
    is_caught_up: bool,
    digest: Digest,
    /// How the history differed from the vault before the full pass that is under way.
    difference_before: Option<i64>,
    sent: Option<Sent>,
    /// Empty until this device's history is in the vault, which is how the others know.
    boards_sent: String,
    /// How many other devices have sent their histories.
    devices_done: usize,
    is_merging: bool,
    is_full: bool,
    wait_until_ms: u64,
    /// An exchange is waiting for that time.
    is_held_back: bool,
}

impl Syncer {
    pub fn next_tick_ms(&self) -> Option<u64> {
        self.is_held_back.then_some(self.wait_until_ms)
    }

    pub fn fetch_again(&mut self) {
        self.is_caught_up = false;
    }

    /// The answer to the exchange that is on its way will mark nothing as sent.
    pub fn forget_sent(&mut self) {
        self.sent = None;
    }

    pub fn refused(&mut self, refusal: Refusal, now_ms: u64) {
        match refusal {
            Refusal::VaultFull => self.is_full = true,
            _ => self.wait_until_ms = now_ms + RETRY_MS,
        }
    }

    pub fn receive(&mut self, page: Page, context: &mut Context) {
        self.fetched.records.extend(page.records);
        (self.fetched.boards, self.digest) = (page.boards, page.digest);
        self.fetched.boards.retain(|boards| !boards.is_empty());
        self.devices_done = self.fetched.boards.len();
        // Messages keep their order, so this page is later than any notice of a change.
        (self.reached, self.is_caught_up) = (page.reached, page.reached >= page.total);
        if let (Some(sent), Some(position)) = (self.sent.take(), self.position(context)) {
            position.mark_sent(sent);
        }
    }

    /// Applies a merge, unless the device has left its vault meanwhile.
    pub fn merged(&mut self, games: SyncedGames, context: &mut Context) {
        self.is_merging = false;
        match self.position(context).filter(|position| position.vault == games.vault) {
            Some(position) => {
                position.mark_merged(games.reached, games.left_out);
                context.effect(Effect::Apply(Box::new(games.merged)));
            }
            None => *self = Self::default(),
        }
    }

    /// Returns the exchange to send, if that is the next thing to do.
    pub fn step(
        &mut self,
        state: &State,
        is_exchanging: bool,
        context: &mut Context,
    ) -> Option<Exchange> {
        self.is_held_back = false;
        let vault = agreed_vault(state, context).filter(|_| !self.is_merging && !is_exchanging)?;
        let snapshot = context.input.games.take()?;
        self.switch_to(vault, context)?;

        let now_unix_ms = context.now.unix_ms;
        let mut boards = upload::open_dailies(context.written_boards, context.today());
        let position = self.position(context)?;
        let has_unsent = position.has_unsent() && !self.is_full;
        // What was merged during a sweep would be sent back to the server.
        let is_sweeping = position.is_sweeping() && !self.is_full;
        if is_sweeping {
            boards.clear();
        }
        let is_behind = position.merged != self.reached || !self.fetched.is_empty();
        let is_worth_merging = self.is_caught_up || self.fetched.records.len() >= RECORDS_PER_MERGE;
        if is_behind && !is_sweeping && is_worth_merging {
            self.merge(vault, snapshot, context);
            return None;
        }

        if has_unsent || !self.is_caught_up || boards != self.boards_sent {
            return self.exchange(vault, boards, context);
        }
        let difference = SyncPosition::difference(&snapshot.history, self.digest);
        let has_date_come =
            position.early_until.is_some_and(|date| date <= latest_date(now_unix_ms));
        // Some games cannot cross. Only a difference that a full pass leaves as it was is theirs.
        let is_settled = position.expects(difference) || self.difference_before == Some(difference);
        if self.is_full {
            return None;
        } else if difference == 0 || (is_settled && !has_date_come) {
            position.accept(difference);
            self.difference_before = None;
            return None;
        }
        saved(context)?.position = None;
        self.switch_to(vault, context)?;
        self.difference_before = Some(difference);
        self.exchange(vault, String::new(), context)
    }

    pub fn status(&self, state: &State, context: &Context) -> Option<SyncStatus> {
        let vault = agreed_vault(state, context)?;
        let is_done = |position: &&SyncPosition| {
            position.vault == vault && !position.has_unsent() && position.merged == self.reached
        };
        let position = known(context)?.position.as_ref().filter(is_done);
        Some(match position.and_then(SyncPosition::is_whole).filter(|_| self.is_caught_up) {
            _ if self.is_full => SyncStatus::Full,
            Some(_) if self.devices_done + 1 < state.linked.as_ref()?.devices.len() => {
                SyncStatus::AwaitingDevice { games: self.reached }
            }
            Some(true) => SyncStatus::InStep { games: self.reached },
            Some(false) => SyncStatus::Partial,
            None => SyncStatus::Syncing,
        })
    }

    /// Starts from the saved position in `vault`, or from nothing, unless it is already in use.
    fn switch_to(&mut self, vault: Seed, context: &mut Context) -> Option<()> {
        let kept = &mut saved(context)?.position;
        let is_new = kept.take_if(|position| position.vault != vault).is_some() || kept.is_none();
        let reached = kept.get_or_insert_with(|| SyncPosition::new(vault)).merged;
        if is_new || self.vault != Some(vault) {
            *self = Self { vault: Some(vault), reached, ..Self::default() };
        }
        Some(())
    }

    /// One game that follows the history is appended at once. More are merged off the input path.
    fn merge(&mut self, vault: Seed, snapshot: Snapshot, context: &mut Context) {
        let (download, reached) = (take(&mut self.fetched), self.reached);
        let now_unix_ms = context.now.unix_ms;
        let small = (download.records.len() <= 1).then(|| download.parse(now_unix_ms));
        if let Some((progress, left_out)) =
            small.filter(|(games, _)| snapshot.is_followed_by(games))
            && let Some(position) = self.position(context)
        {
            position.mark_merged(reached, left_out);
            context.effect(Effect::Append(progress));
        } else {
            self.is_merging = true;
            let merge = Merge { vault, reached, snapshot, download, now_unix_ms };
            context.effect(Effect::Merge(merge));
        }
    }

    fn exchange(&mut self, vault: Seed, boards: String, context: &mut Context) -> Option<Exchange> {
        let (now_ms, history) = (context.now.steady_ms, context.history);
        if now_ms < self.wait_until_ms {
            self.is_held_back = true;
            return None;
        }
        let position = self.position(context).filter(|_| !self.is_full);
        let (records, sent) = position.map(|position| position.next_page(history)).unzip();
        (self.sent, self.wait_until_ms) = (sent, now_ms + PAUSE_MS);
        // Until a page says otherwise, so that an exchange that fails is made again.
        self.is_caught_up = false;
        self.boards_sent.clone_from(&boards);
        let piece = self.sent.as_ref().and_then(|sent| sent.piece.clone());
        let records = records.unwrap_or_default();
        Some(Exchange { vault, after: self.reached, records, piece, boards })
    }

    /// The saved position in the vault that is in use.
    fn position<'a>(&self, context: &'a mut Context) -> Option<&'a mut SyncPosition> {
        saved(context)?.position.as_mut().filter(|position| Some(position.vault) == self.vault)
    }
}

fn saved<'a>(context: &'a mut Context) -> Option<&'a mut Saved> {
    Some(&mut context.saved.accounts.get_mut(context.input.address.as_ref()?)?.identity.sync)
}

fn known<'a>(context: &'a Context) -> Option<&'a Saved> {
    Some(&context.saved.accounts.get(context.input.address.as_ref()?)?.identity.sync)
}

fn agreed_vault(state: &State, context: &Context) -> Option<Seed> {
    let may_sync = state.is_online() && known(context)?.agreed;
    Some(state.linked.as_ref().filter(|_| may_sync)?.vault)
}
