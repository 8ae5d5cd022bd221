//! Finding an opponent: by the queue, or by a code.

use mikla_core::online::{InviteCode, Lobby, MatchKind, Refusal, wire::ServerMessage};

use super::batch::{Answer, Batch};
use crate::{entropy, store::PlayerId};

impl Batch<'_> {
    pub async fn queue(&mut self, player: PlayerId) -> Answer {
        self.require_free(player).await?;
        if self.tx.lobby(player).await? != Lobby::Queued {
            self.enqueue(player, self.now_ms).await?;
        }
        self.tell(player, ServerMessage::Lobby(Lobby::Queued));
        Ok(())
    }

    pub async fn invite(&mut self, player: PlayerId) -> Answer {
        self.require_free(player).await?;
        let mut lobby = self.tx.lobby(player).await?;
        while !matches!(lobby, Lobby::Inviting(_)) {
            self.tx.leave_lobby(&[player]).await?;
            let code = InviteCode::new(entropy::seed());
            if self.tx.add_invite(player, &code).await? {
                lobby = Lobby::Inviting(code);
            }
        }
        self.tell(player, ServerMessage::Lobby(lobby));
        Ok(())
    }

    pub async fn join(&mut self, player: PlayerId, code: &InviteCode) -> Answer {
        self.require_free(player).await?;
        let host = self.tx.host_of(code).await?.filter(|&host| host != player);
        let host = host.ok_or(Refusal::UnknownCode)?;
        if !self.tx.is_present(host).await? {
            return Err(Refusal::OpponentAway.into());
        }
        Ok(self.start_match(MatchKind::Private, [host, player]).await?)
    }

    /// If a match was made first, it stands: the player has been sent it, and can decline.
    pub async fn cancel(&mut self, player: PlayerId) -> Answer {
        self.tx.leave_lobby(&[player]).await?;
        self.tell(player, ServerMessage::Lobby(Lobby::Idle));
        Ok(())
    }

    pub async fn return_to_head_of_queue(&mut self, player: PlayerId) -> sqlx::Result<()> {
        if self.tx.is_present(player).await? {
            self.enqueue(player, 0).await?;
            self.tell(player, ServerMessage::Lobby(Lobby::Queued));
        }
        Ok(())
    }

    pub async fn pair_queue(&mut self) -> sqlx::Result<()> {
        while self.queue_grew
            && let Some(players) = self.tx.first_in_queue().await?
        {
            self.start_match(MatchKind::Ranked, players).await?;
        }
        Ok(())
    }

    async fn enqueue(&mut self, player: PlayerId, since_ms: u64) -> sqlx::Result<()> {
        self.queue_grew = true;
        self.tx.leave_lobby(&[player]).await?;
        self.tx.enqueue(player, since_ms).await
    }

    pub async fn require_free(&mut self, player: PlayerId) -> Answer {
        match self.tx.match_of(player).await? {
            Some(table) if !table.game.is_over() => Err(Refusal::AlreadyPlaying.into()),
            _ => Ok(()),
        }
    }
}
