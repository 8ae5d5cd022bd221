//! Slow matches, and the invitations that last a week.

use mikla_core::lingo::WordLanguage;
use mikla_core::online::{
    InviteCode, MatchKind, Move, Refusal,
    referee::Seat,
    together::{Gathering, GatheringId, Kind, MemberId, SlowMatch},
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
        if self.db.gathering_with_code(&code.to_string()).await?.is_some() {
            return Ok(());
        }
        let invitation =
            Gathering::Match(SlowMatch::invitation(code, host.into(), language, self.now_ms));
        match self.check_limit(host, Kind::Match).await {
            Ok(()) => {
                self.add_gathering(GatheringId(random::seed()), |_| Ok(invitation.clone())).await
            }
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
        self.check_limit(guest, Kind::Match).await?;
        if self.db.host_of(code).await? != Some(host) || !self.db.is_present(host).await? {
            return Ok(self.start_slow_match(id, language, [host, guest]).await?);
        }
        self.require_no_open_match(guest).await?;
        self.start_match(MatchKind::Private, language, [host, guest]).await?;
        Ok(self.set_guest(id, Some(guest.into())).await?)
    }

    pub async fn withdraw_invitation(&mut self, code: &InviteCode) -> sqlx::Result<()> {
        let Some((id, ..)) = self.lasting_invitation(code).await? else { return Ok(()) };
        self.amend_gathering(id, |invitation, _, _| *invitation = Gathering::Match(SlowMatch::Gone))
            .await
    }

    /// Ends the meeting for a live match that an invitation led to. A host who seemed to be there, and
    /// did not answer, gets a slow match instead.
    pub async fn settle_invitation(
        &mut self,
        StoredMatch { players, game, .. }: &StoredMatch,
    ) -> sqlx::Result<()> {
        for id in self.db.gatherings_of(players[0], Kind::Match).await? {
            let Some(Gathering::Match(SlowMatch::Invitation { code, guest, .. })) =
                self.db.gathering(id).await?.cloned()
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
        id: GatheringId,
        opponent: Option<(GatheringId, MemberId)>,
        language: WordLanguage,
    ) -> RequestResult {
        if self.is_in(id, player).await? {
            return Ok(());
        }
        self.check_limit(player, Kind::Match).await?;
        self.quota.add_gathering()?;
        let (own, lexicon, now_ms) =
            (player.into(), self.lexicon.in_language(language), self.now_ms);
        let Some((group, other)) = opponent else {
            let invitation =
                |seed| SlowMatch::invitation(InviteCode::new(seed), own, language, now_ms);
            return self.add_gathering(id, |seed| Ok(Gathering::Match(invitation(seed)))).await;
        };
        let nicknames = match self.db.gathering(group).await? {
            Some(Gathering::Group(group)) if other != own => {
                [own, other].map(|id| group.nickname(id).cloned())
            }
            _ => [None, None],
        };
        let [nickname @ Some(_), other_nickname @ Some(_)] = nicknames else {
            return Err(Refusal::NotFound.into());
        };
        self.check_limit(other.into(), Kind::Match).await?;
        let players = [
            (own, self.profile(player, language).await?, nickname),
            (other, self.profile(other.into(), language).await?, other_nickname),
        ];
        self.add_gathering(id, |seed| {
            Ok(Gathering::Match(SlowMatch::challenge(players.clone(), seed, lexicon, now_ms)))
        })
        .await
    }

    pub async fn play_slowly(
        &mut self,
        player: PlayerId,
        id: GatheringId,
        turn: u32,
        action: Move,
    ) -> RequestResult {
        if !self.is_in(id, player).await? {
            return done_already(action == Move::Leave);
        }
        let lexicon = self.lexicon;
        self.update_gathering(id, |gathering, seed, now_ms| match gathering {
            Gathering::Match(game) => {
                game.play(player.into(), (turn, action.clone()), (seed, lexicon), now_ms)
            }
            _ => Err(Refusal::NotFound),
        })
        .await
    }

    async fn lasting_invitation(
        &mut self,
        code: &InviteCode,
    ) -> sqlx::Result<Option<(GatheringId, PlayerId, WordLanguage)>> {
        let Some(id) = self.db.gathering_with_code(&code.to_string()).await? else {
            return Ok(None);
        };
        Ok(match self.db.gathering(id).await? {
            Some(&Gathering::Match(SlowMatch::Invitation { host, language, .. })) => {
                Some((id, host.into(), language))
            }
            _ => None,
        })
    }

    async fn set_guest(&mut self, id: GatheringId, player: Option<MemberId>) -> sqlx::Result<()> {
        self.amend_gathering(id, |invitation, _, _| {
            if let Gathering::Match(SlowMatch::Invitation { guest, .. }) = invitation {
                *guest = player;
            }
        })
        .await
    }

    /// Both have asked for it, so it begins at once.
    async fn start_slow_match(
        &mut self,
        id: GatheringId,
        language: WordLanguage,
        [host, guest]: [PlayerId; 2],
    ) -> sqlx::Result<()> {
        let players = [
            (host.into(), self.profile(host, language).await?, None),
            (guest.into(), self.profile(guest, language).await?, None),
        ];
        let lexicon = self.lexicon.in_language(language);
        self.amend_gathering(id, |invitation, seed, now_ms| {
            let mut game = SlowMatch::challenge(players.clone(), seed, lexicon, now_ms);
            game.play(guest.into(), (0, Move::Ready), (seed, lexicon), now_ms).ok();
            *invitation = Gathering::Match(game);
        })
        .await?;
        self.send_to_player(guest, ServerMessage::Joined(Kind::Match, id));
        Ok(())
    }
}
