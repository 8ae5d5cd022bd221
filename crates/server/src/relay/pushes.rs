//! What to push, and when. A push is claimed under the write lock, so only one node sends it.

use mikla_core::online::{
    DeviceId, Refusal,
    push::{Notification, Plan, Request, WARNING_MS},
    together::{Party, PartyId, PartyKind, Turns},
};
use reqwest::Url;

use super::{
    batch::{AfterCommit, Batch, RequestResult},
    clients::Client,
    isolation::isolated,
};
use crate::{
    push::{Delivery, Outcome, Pushes},
    store::{PlayerId, QueuedPush, Recipient, Subject},
};

/// A page that is connected tells its player itself. One that a phone has frozen loses its socket
/// within this time.
const SOCKET_GRACE_MS: u64 = 20_000;
/// If no outcome has come by then, the node that claimed a push is taken to have died.
const CLAIM_MS: u64 = 120_000;
/// Each wait is twice the one before, so a push is given up after about two hours.
const FIRST_RETRY_MS: u64 = 60_000;
const MAX_ATTEMPTS: u32 = 8;
/// Nobody can have a test sent more often.
const TEST_DELAY_MS: u64 = 2_000;
const NEWS_LASTS_MS: u64 = 3 * 86_400_000;
const TEST_LASTS_MS: u64 = 60_000;

/// What becomes of a push that is due.
enum Decision {
    Send { notification: Notification, lasts_ms: u64 },
    Wait { until_ms: u64 },
    Drop,
}

impl Batch<'_> {
    pub async fn run_push_request(&mut self, client: &Client, request: Request) -> RequestResult {
        let &Client { player, device, .. } = client;
        match request {
            Request::Set(plan) => return self.set_push_plan(player, device, &plan).await,
            Request::Clear => self.forget_push_plan(device).await?,
            Request::Test => {
                let due_ms = self.unix_ms + TEST_DELAY_MS;
                self.db.queue_push((player, Some(device)), Subject::Test, due_ms).await?;
            }
        }
        Ok(())
    }

    async fn set_push_plan(
        &mut self,
        player: PlayerId,
        device: DeviceId,
        plan: &Plan,
    ) -> RequestResult {
        plan.check()?;
        let before = self.db.push_recipient(device).await?.map(|known| known.plan);
        let pushes = self.pushes.ok_or(Refusal::NotFound)?;
        pushes.destination(&plan.subscription).ok_or(Refusal::NotFound)?;
        if before.as_ref() == Some(plan) {
            return Ok(());
        } else if before.is_none() {
            self.quota.add_push_plan()?;
        }
        self.db.set_push_plan(player, device, plan).await?;
        if plan.deadlines && !before.is_some_and(|before| before.deadlines) {
            let mut parties = self.db.parties_of(player, PartyKind::Match).await?;
            parties.extend(self.db.parties_of(player, PartyKind::PacedRoom).await?);
            for id in parties {
                let turns = self.turns(id, player).await?;
                if let Some(due_ms) = turns.and_then(|turns| self.warning_ms(&turns)) {
                    self.db
                        .queue_push((player, Some(device)), Subject::Deadline(id), due_ms)
                        .await?;
                }
            }
        }
        Ok(())
    }

    async fn forget_push_plan(&mut self, device: DeviceId) -> sqlx::Result<()> {
        self.has_deleted = true;
        self.db.delete_push_plan(device).await
    }

    /// For every change to a party.
    pub async fn queue_news(
        &mut self,
        id: PartyId,
        before: Option<&Party>,
        after: &Party,
    ) -> sqlx::Result<()> {
        if after.kind() != PartyKind::Match && after.duel().is_none() {
            return Ok(());
        }
        for member in after.players() {
            let Some(turns) = Turns::of(id, after, member) else { continue };
            let earlier = before.and_then(|before| Turns::of(id, before, member));
            let player = PlayerId::from(member);
            if turns.news_since(earlier.as_ref(), before.is_none()).is_some() {
                let grace_ms = if self.db.is_present(player).await? { SOCKET_GRACE_MS } else { 0 };
                let due_ms = self.unix_ms + grace_ms;
                self.db.queue_push((player, None), Subject::News(id), due_ms).await?;
            }
            let is_new = earlier.and_then(|it| it.own_deadline_ms()) != turns.own_deadline_ms();
            if let Some(due_ms) = self.warning_ms(&turns).filter(|_| is_new) {
                self.db.queue_push((player, None), Subject::Deadline(id), due_ms).await?;
            }
        }
        Ok(())
    }

    /// Since 1970, if it is still to come.
    fn warning_ms(&self, turns: &Turns) -> Option<u64> {
        let wait_ms = turns.own_deadline_ms()?.checked_sub(self.now_ms + WARNING_MS)?;
        (wait_ms > 0).then_some(self.unix_ms + wait_ms)
    }

    async fn turns(&mut self, id: PartyId, player: PlayerId) -> sqlx::Result<Option<Turns>> {
        Ok(self.db.party(id).await?.and_then(|party| Turns::of(id, party, player.into())))
    }

    /// True if more may be due.
    pub async fn claim_pushes(&mut self) -> sqlx::Result<bool> {
        let Some(pushes) = self.pushes else { return Ok(false) };
        let room = pushes.room();
        let due = self.db.due_pushes(self.unix_ms, room).await?;
        for &push in &due {
            if !isolated!(self, self.claim_push(push, pushes)) {
                isolated!(self, self.db.delete_push(push));
            }
        }
        Ok(due.len() == room as usize)
    }

    async fn claim_push(&mut self, push: QueuedPush, pushes: &Pushes) -> sqlx::Result<()> {
        let recipient = self.db.push_recipient(push.device).await?;
        // The operator may have changed the list of services.
        let to = recipient.as_ref().and_then(|it| pushes.destination(&it.plan.subscription));
        let Some((recipient, to)) = recipient.zip(to).filter(|_| push.attempts < MAX_ATTEMPTS)
        else {
            return self.db.delete_push(push).await;
        };
        if recipient.paused_until_ms > self.unix_ms {
            return self.db.postpone_push(push, recipient.paused_until_ms).await;
        }
        match self.decide(push, &recipient).await? {
            Decision::Drop => self.db.delete_push(push).await,
            Decision::Wait { until_ms } => self.db.postpone_push(push, until_ms).await,
            Decision::Send { notification, lasts_ms } => {
                let push = QueuedPush { attempts: push.attempts + 1, ..push };
                let due_ms = self.unix_ms + CLAIM_MS;
                self.db.postpone_push(push, due_ms).await?;
                let (push, server) = (QueuedPush { due_ms, ..push }, recipient.plan.server);
                let delivery = Delivery { push, to, server, notification, lasts_ms };
                self.after_commit.push(AfterCommit::Push(Box::new(delivery)));
                Ok(())
            }
        }
    }

    async fn decide(&mut self, push: QueuedPush, to: &Recipient) -> sqlx::Result<Decision> {
        let (Recipient { player, plan, .. }, unix_ms) = (to, self.unix_ms);
        let send = |notification, lasts_ms| Decision::Send { notification, lasts_ms };
        let decision = match push.subject {
            Subject::Test => Some(send(Notification::test(plan.language), TEST_LASTS_MS)),
            // Going west can return to the day before the last one sent.
            Subject::Dailies(day) if (day.get()..=day.get() + 1).contains(&to.reminded_day) => None,
            Subject::Dailies(day) => {
                let log = self.db.daily_log_of(*player).await?;
                (plan.reminders.iter())
                    .find(|it| it.day == day && unix_ms < it.until_ms && it.is_needed(&log))
                    .map(|it| send(it.notification.clone(), it.until_ms - unix_ms))
            }
            Subject::News(id) if plan.turns => {
                let is_connected = self.online_devices(*player).await?.contains(&push.device);
                self.turns(id, *player).await?.filter(|_| !is_connected).and_then(|turns| {
                    let lasts_ms = self.left_ms(&turns).unwrap_or(NEWS_LASTS_MS);
                    Some(send(Notification::of_turns(&turns, plan.language)?, lasts_ms))
                })
            }
            Subject::Deadline(id) if plan.deadlines => {
                self.turns(id, *player).await?.and_then(|turns| match self.warning_ms(&turns) {
                    // Downtime has put the deadline off.
                    Some(until_ms) => Some(Decision::Wait { until_ms }),
                    None => {
                        let notification = Notification::of_deadline(&turns, plan.language)?;
                        Some(send(notification, self.left_ms(&turns)?))
                    }
                })
            }
            Subject::News(_) | Subject::Deadline(_) => None,
        };
        Ok(decision.unwrap_or(Decision::Drop))
    }

    fn left_ms(&self, turns: &Turns) -> Option<u64> {
        Some(turns.own_deadline_ms()?.saturating_sub(self.now_ms))
    }

    pub async fn finish_push(
        &mut self,
        push: QueuedPush,
        url: &Url,
        outcome: Outcome,
    ) -> sqlx::Result<()> {
        match outcome {
            Outcome::Sent => {
                self.count(|metrics| &metrics.pushes_sent);
                if let Subject::Dailies(day) = push.subject {
                    self.db.set_reminded(push.device, day).await?;
                }
                self.db.delete_push(push).await
            }
            Outcome::Gone => {
                let endpoint = self.db.push_recipient(push.device).await?;
                let endpoint =
                    endpoint.and_then(|it| Url::parse(&it.plan.subscription.endpoint).ok());
                // If the browser has subscribed afresh since, the push goes there.
                match endpoint.as_ref() == Some(url) {
                    true => self.forget_push_plan(push.device).await,
                    false => self.db.postpone_push(push, self.unix_ms).await,
                }
            }
            Outcome::Rejected => {
                self.count(|metrics| &metrics.pushes_failed);
                self.db.delete_push(push).await
            }
            Outcome::TryAgain { after_ms } => {
                self.count(|metrics| &metrics.pushes_failed);
                let backoff_ms = FIRST_RETRY_MS << push.attempts.saturating_sub(1);
                let due_ms = self.unix_ms + after_ms.unwrap_or(backoff_ms);
                if after_ms.is_some() {
                    self.db.pause_pushes(push.device, due_ms).await?;
                }
                self.db.postpone_push(push, due_ms).await
            }
        }
    }
}
