//! Slow matches, and the invitations that last a week.

use mikla_core::lingo::WordLanguage;
use mikla_core::online::{
    InviteCode, MatchKind, Move, Refusal,
    referee::Seat,
    together::{MemberId, Party, PartyId, PartyKind, SlowMatch},
    wire::ServerMessage,
};

use super::{
    batch::{Batch, RequestError, RequestResult},
    together::done_already,
};
use crate::{
    random,
    store::{PlayerId, StoredMatch},
};

impl Batch<'_> {
    /// The same code starts a live match while its host waits, and a slow one at any other time.
    pub async fn invite_for_a_week(
        &mut self,
        host: PlayerId,
        language: WordLanguage,
    ) -> RequestResult {
        let code = self.invite(host, language).await?;
        if self.db.party_with_code(&code.to_string()).await?.is_some() {
            return Ok(());
        }
        let invitation =
            Party::Match(SlowMatch::invitation(code, host.into(), language, self.now_ms));
        match self.check_limit(host, PartyKind::Match).await {
            Ok(()) => self.add_party(PartyId(random::seed()), |_| Ok(invitation.clone())).await,
            // The live invitation stands.
            Err(RequestError::Refused(_)) => Ok(()),
            failed => failed,
        }
    }

    pub async fn accept(&mut self, guest: PlayerId, code: &InviteCode) -> RequestResult {
        let Some((id, host, language)) = self.lasting_invitation(code).await? else {
            return self.join(guest, code).await;
        };
        if host == guest {
            return Err(Refusal::UnknownCode.into());
        }
        self.check_limit(guest, PartyKind::Match).await?;
        if self.db.host_of(code).await? != Some(host) || !self.db.is_present(host).await? {
            return Ok(self.start_slow_match(id, language, [host, guest]).await?);
        }
        self.require_no_open_match(guest).await?;
        self.start_match(MatchKind::Private, language, [host, guest]).await?;
        Ok(self.set_guest(id, Some(guest.into())).await?)
    }

    pub async fn withdraw_invitation(&mut self, code: &InviteCode) -> sqlx::Result<()> {
        let Some((id, ..)) = self.lasting_invitation(code).await? else { return Ok(()) };
        self.amend_party(id, |invitation, _, _| *invitation = Party::Match(SlowMatch::Gone)).await
    }

    /// Ends the meeting for a live match that an invitation led to. A host who seemed to be there, and
    /// did not answer, gets a slow match instead.
    pub async fn settle_invitation(
        &mut self,
        StoredMatch { players, game, .. }: &StoredMatch,
    ) -> sqlx::Result<()> {
        for id in self.db.parties_of(players[0], PartyKind::Match).await? {
            let Some(Party::Match(SlowMatch::Invitation { code, guest, .. })) =
                self.db.party(id).await?.cloned()
            else {
                continue;
            };
            if guest != Some(players[1].into()) {
                continue;
            } else if game.has_begun() {
                self.withdraw_invitation(&code).await?;
            } else if game.was_left_waiting(Seat::Second, self.now_ms) {
                self.start_slow_match(id, game.language(), *players).await?;
            } else {
                self.set_guest(id, None).await?;
            }
        }
        Ok(())
    }

    /// `opponent` is a member of one of the player's groups. With none, it makes an invitation.
    pub async fn challenge(
        &mut self,
        player: PlayerId,
        id: PartyId,
        opponent: Option<(PartyId, MemberId)>,
        language: WordLanguage,
    ) -> RequestResult {
        if self.is_in(id, player).await? {
            return Ok(());
        }
        self.check_limit(player, PartyKind::Match).await?;
        self.quota.add_party()?;
        let (own, lexicon, now_ms) =
            (player.into(), self.lexicon.in_language(language), self.now_ms);
        let Some((group, other)) = opponent else {
            let invitation =
                |seed| SlowMatch::invitation(InviteCode::new(seed), own, language, now_ms);
            return self.add_party(id, |seed| Ok(Party::Match(invitation(seed)))).await;
        };
        let nicknames = match self.db.party(group).await? {
            Some(Party::Group(group)) if other != own => {
                [own, other].map(|id| group.nickname(id).cloned())
            }
            _ => [None, None],
        };
        let [nickname @ Some(_), other_nickname @ Some(_)] = nicknames else {
            return Err(Refusal::NotFound.into());
        };
        self.check_limit(other.into(), PartyKind::Match).await?;
        let players = [
            (own, self.profile(player, language).await?, nickname),
            (other, self.profile(other.into(), language).await?, other_nickname),
        ];
        self.add_party(id, |seed| {
            Ok(Party::Match(SlowMatch::challenge(players.clone(), seed, lexicon, now_ms)))
        })
        .await
    }

    pub async fn play_slowly(
        &mut self,
        player: PlayerId,
        id: PartyId,
        turn: u32,
        action: Move,
    ) -> RequestResult {
        if !self.is_in(id, player).await? {
            return done_already(action == Move::Leave);
        }
        let lexicon = self.lexicon;
        self.update_party(id, |party, seed, now_ms| match party {
            Party::Match(game) => {
                game.play(player.into(), (turn, action.clone()), (seed, lexicon), now_ms)
            }
            _ => Err(Refusal::NotFound),
        })
        .await
    }

    async fn lasting_invitation(
        &mut self,
        code: &InviteCode,
    ) -> sqlx::Result<Option<(PartyId, PlayerId, WordLanguage)>> {
        let Some(id) = self.db.party_with_code(&code.to_string()).await? else {
            return Ok(None);
        };
        Ok(match self.db.party(id).await? {
            Some(&Party::Match(SlowMatch::Invitation { host, language, .. })) => {
                Some((id, host.into(), language))
            }
            _ => None,
        })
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
        let lexicon = self.lexicon.in_language(language);
        self.amend_party(id, |invitation, seed, now_ms| {
            let mut game = SlowMatch::challenge(players.clone(), seed, lexicon, now_ms);
            game.play(guest.into(), (0, Move::Ready), (seed, lexicon), now_ms).ok();
            *invitation = Party::Match(game);
        })
        .await?;
        self.send_to_player(guest, ServerMessage::Joined(PartyKind::Match, id));
        Ok(())
    }
}
