//! Finding an opponent: by the queue, or by a code.

use mikla_core::lingo::WordLanguage;
use mikla_core::online::{
    InviteCode, Lobby, MatchKind, Refusal, referee::pair, wire::ServerMessage,
};

use super::{
    batch::{Batch, RequestError, RequestResult},
    isolation::isolated,
};
use crate::{
    random,
    store::{Account, Languages, PlayerId},
};

impl Batch<'_> {
    pub async fn queue(&mut self, player: PlayerId, language: WordLanguage) -> RequestResult {
        self.require_no_open_match(player).await?;
        self.seek_in(player, language).await?;
        let since_ms = self.db.account(player).await?.and_then(|account| account.queued_since_ms);
        Ok(self.enqueue(player, since_ms.unwrap_or(self.now_ms)).await?)
    }

    pub async fn invite(
        &mut self,
        player: PlayerId,
        language: WordLanguage,
    ) -> Result<InviteCode, RequestError> {
        self.require_no_open_match(player).await?;
        self.seek_in(player, language).await?;
        let code = loop {
            if let Some(code) = self.db.account(player).await?.ok_or(Refusal::Stale)?.invite.clone()
            {
                break code;
            }
            self.db.change_account(player, Account::leave_lobby).await?;
            let drawn = InviteCode::new(random::seed());
            if self.db.party_with_code(&drawn.to_string()).await?.is_none() {
                self.db.add_invite(player, &drawn).await?;
            }
        };
        self.send_to_player(player, ServerMessage::Lobby(Lobby::Inviting(code.clone())));
        Ok(code)
    }

    pub async fn join(&mut self, player: PlayerId, code: &InviteCode) -> RequestResult {
        self.require_no_open_match(player).await?;
        let host = self.db.host_of(code).await?.filter(|&host| host != player);
        let host = host.ok_or(Refusal::UnknownCode)?;
        if !self.db.is_present(host).await? {
            return Err(Refusal::OpponentAway.into());
        }
        let language = self.sought_by(host).await?;
        self.start_match(MatchKind::Private, language, [host, player]).await?;
        Ok(self.withdraw_invitation(code).await?)
    }

    /// If a match was made first, it stands: the player has been sent it, and can decline.
    pub async fn cancel(&mut self, player: PlayerId) -> RequestResult {
        Ok(self.leave_lobby(player).await?)
    }

    pub async fn leave_lobby(&mut self, player: PlayerId) -> sqlx::Result<()> {
        self.db.change_account(player, Account::leave_lobby).await?;
        self.send_to_player(player, ServerMessage::Lobby(Lobby::Idle));
        Ok(())
    }

    pub async fn return_to_head_of_queue(&mut self, player: PlayerId) -> sqlx::Result<()> {
        if self.db.is_present(player).await? {
            self.enqueue(player, 0).await?;
        }
        Ok(())
    }

    /// Those who are left waiting have ratings far apart, so the queue is little longer than a batch.
    pub async fn pair_queue(&mut self) -> sqlx::Result<()> {
        if !self.may_pair {
            return Ok(());
        }
        let queue = self.db.queue().await?;
        let seekers =
            Vec::from_iter(queue.iter().map(|it| it.player.into()).filter(|_| queue.len() > 1));
        let others = self.db.saves_of::<Languages>(&seekers).await?;
        let mut pairs = Vec::new();
        for language in WordLanguage::all() {
            let (mut players, mut waits) = (Vec::new(), Vec::new());
            for queued in &queue {
                let other = others.get(&queued.player.into());
                if other.map(|it| it.sought).unwrap_or_default() == language {
                    let rating = other
                        .filter(|_| !language.is_latvian())
                        .map_or(queued.rating, |it| it.rating(language));
                    players.push(queued.player);
                    waits.push((rating, self.now_ms.saturating_sub(queued.since_ms)));
                }
            }
            pairs.extend(
                pair(&waits).into_iter().map(|pair| (language, pair.map(|index| players[index]))),
            );
        }
        for (language, players) in pairs {
            if !isolated!(self, self.start_match(MatchKind::Ranked, language, players)) {
                // Or whichever is the cause would fail every pairing after this one.
                for player in players {
                    isolated!(self, self.leave_lobby(player));
                }
            }
        }
        Ok(())
    }

    async fn enqueue(&mut self, player: PlayerId, since_ms: u64) -> sqlx::Result<()> {
        self.may_pair = true;
        self.send_to_player(player, ServerMessage::Lobby(Lobby::Queued));
        let enqueue = |account: &mut Account| {
            (account.queued_since_ms, account.invite) = (Some(since_ms), None);
        };
        self.db.change_account(player, enqueue).await
    }

    pub async fn require_no_open_match(&mut self, player: PlayerId) -> RequestResult {
        if self.db.is_in_newer_match(player, self.now_ms).await? {
            return Err(Refusal::AlreadyPlaying.into());
        }
        match self.db.match_of(player).await? {
            Some(stored) if !stored.game.is_over() => Err(Refusal::AlreadyPlaying.into()),
            _ => Ok(()),
        }
    }
}
