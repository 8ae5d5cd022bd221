//! Groups, rooms and slow matches: read the row, apply the rules, write the row.

use std::collections::BTreeSet;

use mikla_core::{
    Seed,
    online::{
        Refusal,
        together::{Gathering, GatheringId, Kind, MemberId, SlowMatch},
    },
};

use super::{
    batch::{Batch, RequestError, RequestResult},
    isolation::isolated,
};
use crate::{
    feeds::Topic,
    random,
    store::{DueCursor, PlayerId},
};

/// Longer than any round of a room.
const SOON_MS: u64 = 600_000;

impl Batch<'_> {
    /// Makes one. `make` is called again, with another seed, if the code that it drew is taken.
    pub async fn add_gathering(
        &mut self,
        id: GatheringId,
        mut make: impl FnMut(Seed) -> Result<Gathering, Refusal>,
    ) -> RequestResult {
        if self.db.gathering(id).await?.is_some() {
            return Err(Refusal::Stale.into());
        }
        loop {
            let made = make(random::seed())?;
            if self.is_free(made.code()).await? {
                return Ok(self.replace_gathering(id, None, made).await?);
            }
        }
    }

    /// As [`add_gathering`](Self::add_gathering), for a change. It is also given the gathering's clock.
    pub async fn update_gathering(
        &mut self,
        id: GatheringId,
        mut change: impl FnMut(&mut Gathering, Seed, u64) -> Result<(), Refusal>,
    ) -> RequestResult {
        let before = self.db.gathering(id).await?.ok_or(Refusal::NotFound)?.clone();
        loop {
            let mut after = before.clone();
            change(&mut after, random::seed(), self.clock_for(before.due_ms()))?;
            if after == before {
                return Ok(());
            } else if after.code() == before.code() || self.is_free(after.code()).await? {
                return Ok(self.replace_gathering(id, Some(before), after).await?);
            }
        }
    }

    /// For a change that no rule refuses. It does nothing to a gathering that is gone.
    pub async fn amend_gathering(
        &mut self,
        id: GatheringId,
        mut change: impl FnMut(&mut Gathering, Seed, u64),
    ) -> sqlx::Result<()> {
        let changed = self.update_gathering(id, |gathering, seed, now_ms| {
            change(gathering, seed, now_ms);
            Ok(())
        });
        match changed.await {
            Err(RequestError::Store(error)) => Err(error),
            Ok(()) | Err(RequestError::Refused(_)) => Ok(()),
        }
    }

    pub async fn is_in(&mut self, id: GatheringId, player: PlayerId) -> sqlx::Result<bool> {
        Ok(self.db.gathering(id).await?.is_some_and(|it| it.players().contains(&player.into())))
    }

    pub async fn check_limit(&mut self, player: PlayerId, kind: Kind) -> RequestResult {
        let has_room = self.db.gatherings_of(player, kind).await?.len() < kind.limit();
        Ok(has_room.then_some(()).ok_or(Refusal::TooManyJoined)?)
    }

    pub async fn leave_gatherings(&mut self, player: PlayerId) -> sqlx::Result<()> {
        for (id, _) in self.db.gatherings_naming(player).await? {
            self.amend_gathering(id, |gathering, _, now_ms| {
                gathering.forget(player.into(), now_ms)
            })
            .await?;
        }
        Ok(())
    }

    pub async fn expire_gatherings(&mut self, cursor: &mut DueCursor) -> sqlx::Result<()> {
        for id in self.db.due_gatherings(self.cluster.served_until_ms, cursor).await? {
            isolated!(
                self,
                self.amend_gathering(id, |gathering, _, now_ms| gathering.tick(now_ms))
            );
        }
        Ok(())
    }

    /// Gives the time of an outage back to those that have less than that left, or little.
    pub async fn resume_gatherings(&mut self) -> sqlx::Result<()> {
        let (since_ms, now_ms) = (self.cluster.served_until_ms, self.now_ms);
        let by_ms = now_ms + now_ms.saturating_sub(since_ms).max(SOON_MS);
        let (mut cursor, mut all) = (DueCursor::default(), Vec::new());
        while let more @ [_, ..] = &self.db.due_gatherings(by_ms, &mut cursor).await?[..] {
            all.extend_from_slice(more);
        }
        for id in all {
            isolated!(
                self,
                self.amend_gathering(id, |gathering, _, _| gathering.resume(since_ms, now_ms))
            );
        }
        Ok(())
    }

    async fn is_free(&mut self, code: Option<String>) -> sqlx::Result<bool> {
        let Some(code) = code else { return Ok(true) };
        Ok(self.db.gathering_with_code(&code).await?.is_none())
    }

    /// Every change passes here, so that its followers are told and nothing outlives its players.
    async fn replace_gathering(
        &mut self,
        id: GatheringId,
        before: Option<Gathering>,
        after: Gathering,
    ) -> sqlx::Result<()> {
        let players = |it: &Gathering| BTreeSet::<MemberId>::from_iter(it.players());
        let (earlier, now, kind) =
            (before.as_ref().map(players).unwrap_or_default(), players(&after), after.kind());
        self.changed_topics.insert(Topic::of_gathering(id, kind));
        self.changed_topics
            .extend(earlier.symmetric_difference(&now).map(|&id| Topic::Player(id.into())));
        if let Some(Gathering::Match(SlowMatch::Invitation { code, host, .. })) = before
            && after.code().is_none()
            && self.db.account(host.into()).await?.is_some_and(|it| it.invite == Some(code))
        {
            self.leave_lobby(host.into()).await?;
        }
        self.db.set_gathering(id, (!now.is_empty()).then_some(after));
        for &former in earlier.difference(&now).filter(|_| kind == Kind::Group) {
            self.has_deleted = true;
            if self.db.gatherings_of(former.into(), Kind::Group).await?.is_empty() {
                self.db.delete_diary(former.into()).await?;
            }
        }
        Ok(())
    }
}
