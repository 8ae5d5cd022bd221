//! Invitations and slow matches.

use mikla_core::{
    lingo::WordLanguage,
    online::{
        Lobby, MatchKind, Refusal,
        referee::Seat,
        together::{Label, MAX_CHALLENGES, MemberId, Party, PartyId, PartyKind, SlowMatch},
        wire::ServerMessage,
    },
};

use super::{
    batch::{Batch, RequestResult},
    clients::Client,
};
use crate::store::{PlayerId, StoredMatch};

impl Batch<'_> {
    /// The same code starts a live match while its host waits, and a slow one at any other time.
    pub async fn invite(
        &mut self,
        client: &Client,
        id: PartyId,
        language: WordLanguage,
        waits: bool,
        nickname: Option<Label>,
    ) -> RequestResult {
        let (host, now_ms) = (client.player, self.now_ms);
        if waits {
            self.require_no_open_match(host).await?;
        }
        if !self.is_in(id, host).await? {
            self.check_limit(host, PartyKind::Match).await?;
            // The quota never refuses a live match.
            if !waits {
                self.quota.add_party()?;
            }
            let nickname = nickname.map(|it| it.tidied()).transpose()?;
            let invitation =
                |seed| SlowMatch::invitation(host.into(), nickname.clone(), language, seed, now_ms);
            self.add_party(id, |seed| Ok(Party::Match(invitation(seed)))).await?;
        }
        match self.db.party(id).await?.cloned() {
            Some(Party::Match(SlowMatch::Invitation { code, .. })) if waits => {
                self.db.wait_for_guest(host, &code).await?;
                self.send_to_player(host, ServerMessage::Lobby(Lobby::Inviting(code)));
            }
            Some(Party::Match(_)) => {
                self.reply(client, ServerMessage::Joined(PartyKind::Match, id))
            }
            _ => return Err(Refusal::Stale.into()),
        }
        Ok(())
    }

    /// A code that one of its match's players uses again leads them back to it.
    pub async fn accept(
        &mut self,
        client: &Client,
        id: PartyId,
        nickname: Option<Label>,
    ) -> RequestResult {
        let guest = client.player;
        let (code, host, language) = match self.db.party(id).await?.cloned() {
            Some(Party::Match(SlowMatch::Invitation {
                code, host, language, guest: None, ..
            })) if host != guest.into() => (code, host.into(), language),
            Some(party @ Party::Match(SlowMatch::Match { .. }))
                if party.players().contains(&guest.into()) =>
            {
                self.reply(client, ServerMessage::Joined(PartyKind::Match, id));
                return Ok(());
            }
            _ => return Err(Refusal::UnknownCode.into()),
        };
        self.check_limit(guest, PartyKind::Match).await?;
        let account = self.db.account(host).await?;
        if !account.is_some_and(|host| host.is_present() && host.invite == Some(code)) {
            let nickname = nickname.map(|it| it.tidied()).transpose()?;
            return Ok(self.start_slow_match(id, language, [host, guest], nickname).await?);
        }
        self.require_no_open_match(guest).await?;
        self.start_match(MatchKind::Private, language, [host, guest]).await?;
        Ok(self.set_guest(id, Some(guest.into())).await?)
    }

    /// Ends the meeting for a live match that an invitation led to. A host who seemed to be there, and
    /// did not answer, gets a slow match instead.
    pub async fn settle_invitation(
        &mut self,
        StoredMatch { players, game, .. }: &StoredMatch,
    ) -> sqlx::Result<()> {
        for id in self.db.parties_of(players[0], PartyKind::Match).await? {
            let Some(Party::Match(SlowMatch::Invitation { guest, .. })) =
                self.db.party(id).await?.cloned()
            else {
                continue;
            };
            if guest != Some(players[1].into()) {
                continue;
            } else if game.has_begun() {
                self.amend_party(id, |party, _, _| *party = Party::Match(SlowMatch::Gone)).await?;
            } else if game.was_left_waiting(Seat::Second, self.now_ms) {
                self.start_slow_match(id, game.language(), *players, None).await?;
            } else {
                self.set_guest(id, None).await?;
            }
        }
        Ok(())
    }

    /// `other` is in one of the player's groups or friendships. It replaces any challenge of the player's that
    /// they have not accepted.
    pub async fn challenge(
        &mut self,
        player: PlayerId,
        id: PartyId,
        (shared, other): (PartyId, MemberId),
        language: WordLanguage,
    ) -> RequestResult {
        if self.is_in(id, player).await? {
            return Ok(());
        }
        self.check_limit(player, PartyKind::Match).await?;
        self.quota.add_party()?;
        let (own, now_ms) = (player.into(), self.now_ms);
        let shared = self.db.party(shared).await?.filter(|_| other != own);
        let nicknames = [own, other].map(|id| shared?.nickname(id));
        let [nickname @ Some(_), other_nickname @ Some(_)] = nicknames else {
            return Err(Refusal::NotFound.into());
        };
        let (earlier, others): (Vec<_>, Vec<_>) =
            self.challenges_to(other.into()).await?.into_iter().partition(|&(_, by)| by == own);
        if others.len() >= MAX_CHALLENGES {
            return Err(Refusal::TooManyChallenges.into());
        }
        let players = [
            (own, self.profile(player, language).await?, nickname),
            (other, self.profile(other.into(), language).await?, other_nickname),
        ];
        self.add_party(id, |seed| {
            Ok(Party::Match(SlowMatch::challenge(players.clone(), language, seed, now_ms)))
        })
        .await?;
        for (id, _) in earlier {
            self.amend_party(id, |party, _, _| *party = Party::Match(SlowMatch::Gone)).await?;
        }
        Ok(())
    }

    async fn set_guest(&mut self, id: PartyId, player: Option<MemberId>) -> sqlx::Result<()> {
        self.amend_party(id, |invitation, _, _| {
            if let Party::Match(SlowMatch::Invitation { guest, .. }) = invitation {
                *guest = player;
            }
        })
        .await
    }

    async fn start_slow_match(
        &mut self,
        id: PartyId,
        language: WordLanguage,
        [host, guest]: [PlayerId; 2],
        nickname: Option<Label>,
    ) -> sqlx::Result<()> {
        let host = self.profile(host, language).await?;
        let accepting = (guest.into(), self.profile(guest, language).await?, nickname);
        self.amend_party(id, |party, seed, now_ms| {
            if let Party::Match(invitation) = party {
                invitation.take_up(host.clone(), accepting.clone(), seed, now_ms);
            }
        })
        .await?;
        self.send_to_player(guest, ServerMessage::Joined(PartyKind::Match, id));
        Ok(())
    }
}
