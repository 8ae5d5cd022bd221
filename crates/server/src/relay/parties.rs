//! Groups, rooms and slow matches: read the row, apply the rules, write the row.

use std::collections::BTreeSet;

use mikla_core::{
    Seed,
    online::{
        Refusal,
        together::{MemberId, Party, PartyId, PartyKind, RoomAction, SlowMatch},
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

/// Longer than any timed round of a room.
const SOON_MS: u64 = 2 * 3_600_000;

impl Batch<'_> {
    /// Makes one. `make` is called again, with another seed, if the code that it drew is taken.
    pub async fn add_party(
        &mut self,
        id: PartyId,
        mut make: impl FnMut(Seed) -> Result<Party, Refusal>,
    ) -> RequestResult {
        if self.db.party(id).await?.is_some() {
            return Err(Refusal::Stale.into());
        }
        loop {
            let made = make(random::seed())?;
            if self.db.is_code_free(&made).await? {
                return Ok(self.replace_party(id, None, made).await?);
            }
        }
    }

    /// As [`add_party`](Self::add_party), for a change. It is also given the party's clock.
    pub async fn update_party(
        &mut self,
        id: PartyId,
        mut change: impl FnMut(&mut Party, Seed, u64) -> Result<(), Refusal>,
    ) -> RequestResult {
        let before = self.db.party(id).await?.ok_or(Refusal::NotFound)?.clone();
        loop {
            let mut after = before.clone();
            change(&mut after, random::seed(), self.clock_for(before.due_ms()))?;
            if after == before {
                return Ok(());
            } else if after.code() == before.code() || self.db.is_code_free(&after).await? {
                return Ok(self.replace_party(id, Some(before), after).await?);
            }
        }
    }

    /// For a change that no rule refuses. It does nothing to a party that is gone.
    pub async fn amend_party(
        &mut self,
        id: PartyId,
        mut change: impl FnMut(&mut Party, Seed, u64),
    ) -> sqlx::Result<()> {
        let changed = self.update_party(id, |party, seed, now_ms| {
            change(party, seed, now_ms);
            Ok(())
        });
        match changed.await {
            Err(RequestError::Store(error)) => Err(error),
            Ok(()) | Err(RequestError::Refused(_)) => Ok(()),
        }
    }

    /// Reads and writes one seat of a room. False, with nothing done, if the action needs more.
    pub async fn move_alone(
        &mut self,
        id: PartyId,
        player: PlayerId,
        action: &RoomAction,
    ) -> sqlx::Result<bool> {
        if self.db.has_read_party(id) {
            return Ok(false);
        }
        let room = self.db.room_with_seats_of(id, &[player.into()]).await?;
        let moved = room.and_then(|it| it.move_alone(player.into(), action.clone(), self.now_ms));
        let Some(seat) = moved else { return Ok(false) };
        self.db.set_room_seat(id, &seat).await?;
        self.changes.insert(Topic::Game(id).only(player));
        Ok(true)
    }

    pub async fn is_in(&mut self, id: PartyId, player: PlayerId) -> sqlx::Result<bool> {
        Ok(self.db.party(id).await?.is_some_and(|it| it.players().contains(&player.into())))
    }

    /// Only what the player has chosen to be in counts.
    pub async fn check_limit(&mut self, player: PlayerId, kind: PartyKind) -> RequestResult {
        let mut joined = self.db.parties_of(player, kind).await?.len();
        if kind == PartyKind::Match && joined >= kind.limit() {
            joined -= self.challenges_to(player).await?.len();
        }
        Ok((joined < kind.limit()).then_some(()).ok_or(Refusal::TooManyJoined)?)
    }

    /// The challenges that the player has not accepted, and who made each.
    pub async fn challenges_to(
        &mut self,
        player: PlayerId,
    ) -> sqlx::Result<Vec<(PartyId, MemberId)>> {
        let mut challenges = Vec::new();
        for id in self.db.parties_of(player, PartyKind::Match).await? {
            challenges.extend(self.challenger_of(id, player).await?.map(|by| (id, by)));
        }
        Ok(challenges)
    }

    pub async fn challenger_of(
        &mut self,
        id: PartyId,
        player: PlayerId,
    ) -> sqlx::Result<Option<MemberId>> {
        let Some(Party::Match(game)) = self.db.party(id).await? else { return Ok(None) };
        Ok(game.challenger_of(player.into()))
    }

    pub async fn leave_parties(&mut self, player: PlayerId) -> sqlx::Result<()> {
        for (id, _) in self.db.parties_naming(player).await? {
            self.leave_party(id, player).await?;
        }
        Ok(())
    }

    pub async fn leave_party(&mut self, id: PartyId, player: PlayerId) -> sqlx::Result<()> {
        self.amend_party(id, |party, _, now_ms| party.forget(player.into(), now_ms)).await
    }

    pub async fn expire_parties(&mut self, cursor: &mut DueCursor) -> sqlx::Result<()> {
        for id in self.db.due_parties(self.cluster.served_until_ms, cursor).await? {
            isolated!(self, self.amend_party(id, |party, _, now_ms| party.tick(now_ms)));
        }
        Ok(())
    }

    /// Gives those that are soon due the time in which some node did not serve.
    pub async fn resume_parties(&mut self) -> sqlx::Result<()> {
        let (since_ms, now_ms) = (self.cluster.served_until_ms, self.now_ms);
        let (mut cursor, mut all) = (DueCursor::default(), Vec::new());
        while let more @ [_, ..] = &self.db.due_parties(now_ms + SOON_MS, &mut cursor).await?[..] {
            all.extend_from_slice(more);
        }
        for id in all {
            isolated!(self, self.amend_party(id, |party, _, _| party.resume(since_ms, now_ms)));
        }
        Ok(())
    }

    /// Every change but a [move alone](Self::move_alone) passes here, so that its followers are told and nothing outlives its players.
    async fn replace_party(
        &mut self,
        id: PartyId,
        before: Option<Party>,
        after: Party,
    ) -> sqlx::Result<()> {
        self.note_duel(id, before.as_ref(), &after).await?;
        self.store_party(id, before, after).await
    }

    pub async fn store_party(
        &mut self,
        id: PartyId,
        before: Option<Party>,
        after: Party,
    ) -> sqlx::Result<()> {
        let players = |it: &Party| BTreeSet::<MemberId>::from_iter(it.players());
        let (earlier, now, kind) =
            (before.as_ref().map(players).unwrap_or_default(), players(&after), after.kind());
        self.changes.insert(Topic::of_party(id, kind).into());
        let roles = before.as_ref().map(Party::participants).unwrap_or_default();
        let roles_now = after.participants();
        for player in roles.keys().chain(roles_now.keys()) {
            // A friendship is sent with its players' memberships.
            if roles.get(player) != roles_now.get(player) || kind == PartyKind::Friendship {
                self.changes.insert(Topic::Player((*player).into()).into());
            }
        }
        self.queue_news(id, before.as_ref(), &after).await?;
        self.has_deleted |= now.is_empty() && kind == PartyKind::Report;
        if let Some(Party::Match(SlowMatch::Invitation { code, host, .. })) = before
            && !matches!(after, Party::Match(SlowMatch::Invitation { .. }))
            && self.db.account(host.into()).await?.is_some_and(|it| it.invite == Some(code))
        {
            self.leave_lobby(host.into()).await?;
        }
        self.db.set_party(id, (!now.is_empty()).then_some(after));
        for &member in earlier.symmetric_difference(&now).filter(|_| kind == PartyKind::Group) {
            self.db.set_has_left(id, member.into(), !now.contains(&member)).await?;
        }
        for &former in earlier.difference(&now).filter(|_| kind == PartyKind::Group) {
            self.has_deleted = true;
            if self.db.parties_of(former.into(), PartyKind::Group).await?.is_empty() {
                self.db.keep_leaderboard_dailies(former.into()).await?;
            }
        }
        Ok(())
    }
}
