//! Keeping the score between two players, whichever game they play.

use mikla_core::online::together::{Duel, Friendship, Party, PartyId, PartyKind};

use super::batch::Batch;
use crate::{random, store::PlayerId};

impl Batch<'_> {
    /// For every change to a party.
    pub async fn note_duel(
        &mut self,
        game: PartyId,
        before: Option<&Party>,
        after: &Party,
    ) -> sqlx::Result<()> {
        let earlier = before.and_then(Party::duel);
        let Some(duel) = after.duel().filter(|duel| earlier.as_ref() != Some(duel)) else {
            return Ok(());
        };
        let players = duel.players.each_ref().map(|player| PlayerId::from(player.0));
        let (id, known) = match self.friendship_between(players).await? {
            Some((id, known)) => (id, Some(known)),
            // Both must have had a hand in it, which one who is only challenged has not.
            None if before.is_none() => return Ok(()),
            None => (self.make_place_for_friendship(&duel).await?, None),
        };
        let mut friendship = known.clone().unwrap_or(Friendship::new(game, &duel, self.now_ms));
        friendship.note(game, earlier.as_ref(), &duel, self.now_ms);
        self.store_party(id, known.map(Party::Friendship), Party::Friendship(friendship)).await
    }

    pub async fn friendship(&mut self, id: PartyId) -> sqlx::Result<Option<Friendship>> {
        let Some(Party::Friendship(it)) = self.db.party(id).await? else { return Ok(None) };
        Ok(Some(it.clone()))
    }

    async fn friendship_between(
        &mut self,
        [first, second]: [PlayerId; 2],
    ) -> sqlx::Result<Option<(PartyId, Friendship)>> {
        let own = self.db.parties_of(first, PartyKind::Friendship).await?;
        let others = self.db.parties_of(second, PartyKind::Friendship).await?;
        let Some(id) = own.into_iter().find(|id| others.contains(id)) else { return Ok(None) };
        Ok(self.friendship(id).await?.map(|friendship| (id, friendship)))
    }

    /// At a player's limit, the friend whom they played longest ago gives way. Gives a free id.
    async fn make_place_for_friendship(&mut self, duel: &Duel) -> sqlx::Result<PartyId> {
        for &(player, _) in &duel.players {
            let all = self.db.friendships_of(player.into()).await?;
            for (id, _) in all.into_iter().skip(PartyKind::Friendship.limit() - 1) {
                let Some(oldest) = self.db.party(id).await?.cloned() else { continue };
                let mut ended = oldest.clone();
                ended.forget(player, self.now_ms);
                self.store_party(id, Some(oldest), ended).await?;
            }
        }
        loop {
            let id = PartyId(random::seed());
            if self.db.party(id).await?.is_none() {
                return Ok(id);
            }
        }
    }
}
