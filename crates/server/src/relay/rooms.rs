//! Opening and joining rooms, and how many of each kind a player has.

use mikla_core::{
    Seed,
    online::{
        Refusal,
        together::{Label, MemberId, Opening, Party, PartyId, PartyKind, Room},
    },
};

use super::batch::{Batch, RequestError, RequestResult};
use crate::{names::fit_for_class, random, store::PlayerId};

impl Batch<'_> {
    /// Gives the room that the host is then in, which is a friend's if they began the next game first.
    pub async fn open_room(
        &mut self,
        host: PlayerId,
        opening: Opening,
    ) -> Result<PartyId, RequestError> {
        let Opening { id, rounds, nickname, title, settings, locale, after } = opening;
        if self.is_in(id, host).await? {
            return Ok(id);
        } else if self.db.party(id).await?.is_some() {
            return Err(Refusal::Stale.into());
        }
        let (by, now_ms) = (MemberId::from(host), self.now_ms);
        let (mut earlier, mut friendship) = (None, None);
        if let Some(after) = after
            && self.is_in(after, host).await?
        {
            if let Some(begun) = self.game_begun_after(after, host).await? {
                return Ok(begun);
            }
            earlier = self.room(after).await?.cloned().map(|room| (after, room));
            friendship = self.friendship(after).await?;
        }
        let nickname = nickname.as_ref().map(fit_for_class).transpose()?;
        let title = title.and_then(|title| title.tidied().ok());
        let make = |seed: Seed| {
            let room = Room::new(by, &rounds, seed, now_ms)?;
            let mut room = room.arranged(title.clone(), settings, locale)?;
            earlier.iter().try_for_each(|(_, earlier)| room.follow(earlier, by))?;
            friendship.iter().try_for_each(|it| room.seat_friends(&it.players()))?;
            nickname.iter().try_for_each(|nickname| room.seat_host(nickname.clone()))?;
            Ok(Party::Room(room))
        };
        // Tried first, so that a refusal leaves the earlier game as it is.
        let trial: Result<Party, Refusal> = make(random::seed());
        let trial = trial?;
        self.quota.add_party()?;
        let paced = if trial.kind() == PartyKind::PacedRoom { trial.players() } else { Vec::new() };
        for &player in &paced {
            match self.make_place_for_paced_room(player.into(), after).await {
                // A pupil who has no place is left out below, and does not stop the class's homework.
                Err(RequestError::Refused(_)) if player != by && settings.has_report() => {}
                placed => placed?,
            }
        }
        if let Some(&(after, _)) = earlier.as_ref() {
            self.amend_room(after, |room, now_ms| room.give_way(id, by, now_ms)).await?;
        }
        self.add_party(id, make).await?;
        for pupil in paced.into_iter().filter(|_| settings.has_report()) {
            self.keep_within_limit(id, pupil.into()).await?;
        }
        self.drop_oldest_reports(host).await?;
        Ok(id)
    }

    /// The game that already follows a race or a friendship of the player's. Any other challenge that
    /// waits for their friend is withdrawn, since only one may.
    async fn game_begun_after(
        &mut self,
        after: PartyId,
        player: PlayerId,
    ) -> sqlx::Result<Option<PartyId>> {
        if let Some(next) = self.room(after).await?.and_then(Room::next)
            && self.is_in(next, player).await?
        {
            self.leave_room(after, player).await?;
            return Ok(Some(next));
        }
        if let Some(race) = self.friendship(after).await?.map(|friendship| friendship.game)
            && let Some(friend) = self.room(race).await?.and_then(|it| it.awaited_by(player.into()))
        {
            if self.is_in(race, player).await? {
                return Ok(Some(race));
            }
            self.leave_room(race, friend.into()).await?;
        }
        Ok(None)
    }

    pub async fn join_room(&mut self, id: PartyId, player: PlayerId, name: Label) -> RequestResult {
        let name = fit_for_class(&name)?;
        let join = |party: &mut Party| match party {
            Party::Room(room) => room.join(player.into(), name.clone()),
            _ => Err(Refusal::UnknownCode),
        };
        let is_paced = self.room(id).await?.is_some_and(|it| it.kind() == PartyKind::PacedRoom);
        if is_paced && !self.is_in(id, player).await? {
            join(&mut self.db.party(id).await?.ok_or(Refusal::UnknownCode)?.clone())?;
            self.make_place_for_paced_room(player, None).await?;
        }
        self.update_party(id, |party, _, _| join(party)).await
    }

    /// A player is in one live room at a time, so they leave any other for this one. Gives its kind.
    pub async fn settle_in(&mut self, id: PartyId, player: PlayerId) -> sqlx::Result<PartyKind> {
        let kind = self.room(id).await?.map_or(PartyKind::Room, Room::kind);
        for other in self.db.parties_of(player, PartyKind::Room).await? {
            if kind == PartyKind::Room && other != id {
                self.leave_room(other, player).await?;
            }
        }
        Ok(kind)
    }

    /// For a player whom the host has seated. One who is in too many rooms with it is free to come later.
    pub async fn keep_within_limit(&mut self, id: PartyId, player: PlayerId) -> sqlx::Result<()> {
        let Some(kind) = self.room(id).await?.map(Room::kind) else { return Ok(()) };
        if self.db.parties_of(player, kind).await?.len() > kind.limit() {
            self.leave_room(id, player).await?;
        }
        Ok(())
    }

    /// At the limit, a room that the player has finished gives way. Its report keeps their results.
    async fn make_place_for_paced_room(
        &mut self,
        player: PlayerId,
        kept: Option<PartyId>,
    ) -> RequestResult {
        let rooms = self.db.parties_of(player, PartyKind::PacedRoom).await?;
        if rooms.len() < PartyKind::PacedRoom.limit() {
            return Ok(());
        }
        for id in rooms.into_iter().filter(|&id| Some(id) != kept) {
            if self.room(id).await?.is_some_and(|room| room.is_done_by(player.into())) {
                return Ok(self.leave_room(id, player).await?);
            }
        }
        Err(Refusal::TooManyJoined.into())
    }

    /// Leaves a place for the report of each room that the host has open.
    async fn drop_oldest_reports(&mut self, host: PlayerId) -> sqlx::Result<()> {
        let open = self.db.parties_of(host, PartyKind::PacedRoom).await?.len() + 1;
        let most = PartyKind::Report.limit() - open;
        if self.db.parties_of(host, PartyKind::Report).await?.len() > most {
            for report in self.db.reports_of(host).await?.into_iter().skip(most) {
                self.leave_party(report.id, host).await?;
            }
        }
        Ok(())
    }

    /// Whether pupils' work would go with this player.
    pub async fn has_reports(&mut self, player: PlayerId) -> sqlx::Result<bool> {
        for kind in [PartyKind::Report, PartyKind::PacedRoom, PartyKind::Room] {
            for id in self.db.parties_of(player, kind).await? {
                if self.room(id).await?.is_some_and(|room| room.keeps_work_for(player.into())) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    async fn leave_room(&mut self, id: PartyId, player: PlayerId) -> sqlx::Result<()> {
        self.amend_room(id, |room, now_ms| room.leave(player.into(), now_ms)).await
    }

    async fn amend_room(
        &mut self,
        id: PartyId,
        change: impl Fn(&mut Room, u64),
    ) -> sqlx::Result<()> {
        self.amend_party(id, |party, _, now_ms| {
            if let Party::Room(room) = party {
                change(room, now_ms);
            }
        })
        .await
    }

    async fn room(&mut self, id: PartyId) -> sqlx::Result<Option<&Room>> {
        Ok(if let Some(Party::Room(room)) = self.db.party(id).await? { Some(room) } else { None })
    }
}
