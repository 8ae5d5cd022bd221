//! Invitations and slow matches.

use mikla_core::{
    lingo::WordLanguage,
    online::{
        Lobby, MatchKind, Move, Refusal,
        referee::Seat,
        together::{MAX_CHALLENGES, MemberId, Party, PartyId, PartyKind, SlowMatch},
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
            let invitation = |seed| SlowMatch::invitation(host.into(), language, seed, now_ms);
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

    pub async fn accept(&mut self, guest: PlayerId, id: PartyId) -> RequestResult {
        let (code, host, language) = match self.db.party(id).await?.cloned() {
            Some(Party::Match(SlowMatch::Invitation {
                code, host, language, guest: None, ..
            })) if host != guest.into() => (code, host.into(), language),
            _ => return Err(Refusal::UnknownCode.into()),
        };
        self.check_limit(guest, PartyKind::Match).await?;
        let account = self.db.account(host).await?;
        if !account.is_some_and(|host| host.is_present() && host.invite == Some(code)) {
            return Ok(self.start_slow_match(id, language, [host, guest]).await?);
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
                self.start_slow_match(id, game.language(), *players).await?;
            } else {
                self.set_guest(id, None).await?;
            }
        }
        Ok(())
    }

    /// `other` is a member of one of the player's groups. It replaces any challenge of the player's that
    /// they have not accepted.
    pub async fn challenge(
        &mut self,
        player: PlayerId,
        id: PartyId,
        (group, other): (PartyId, MemberId),
        language: WordLanguage,
    ) -> RequestResult {
        if self.is_in(id, player).await? {
            return Ok(());
        }
        self.check_limit(player, PartyKind::Match).await?;
        self.quota.add_party()?;
        let (own, now_ms) = (player.into(), self.now_ms);
        let nicknames = match self.db.party(group).await? {
            Some(Party::Group(group)) if other != own => {
                [own, other].map(|id| group.nickname(id).cloned())
            }
            _ => [None, None],
        };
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

    /// Both have asked for it, so it begins at once.
    async fn start_slow_match(
        &mut self,
        id: PartyId,
        language: WordLanguage,
        [host, guest]: [PlayerId; 2],
    ) -> sqlx::Result<()> {
        let players = [
            (host.into(), self.profile(host, language).await?, None),
            (guest.into(), self.profile(guest, language).await?, None),
        ];
        self.amend_party(id, |invitation, seed, now_ms| {
            let mut game = SlowMatch::challenge(players.clone(), language, seed, now_ms);
            game.play(guest.into(), 0, Move::Ready, seed, now_ms).ok();
            *invitation = Party::Match(game);
        })
        .await?;
        self.send_to_player(guest, ServerMessage::Joined(PartyKind::Match, id));
        Ok(())
    }
}
