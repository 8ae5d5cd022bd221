//! The ranked queue, which each language of words has for itself.

use mikla_core::{
    lingo::WordLanguage,
    online::{Lobby, MatchKind, Refusal, referee::pair, wire::ServerMessage},
};

use super::{
    batch::{Batch, RequestResult},
    isolation::isolated,
};
use crate::store::{Account, PlayerId, Queued, Seeker};

/// Refuses a language whose words this server lacks.
pub(super) fn known(language: WordLanguage) -> Result<WordLanguage, Refusal> {
    Some(language).filter(|it| it.is_known()).ok_or(Refusal::NotFound)
}

impl Batch<'_> {
    pub async fn queue(&mut self, player: PlayerId, language: WordLanguage) -> RequestResult {
        self.require_no_open_match(player).await?;
        let queued = self.db.account(player).await?.and_then(|account| account.queued);
        let since_ms = queued.map_or(self.now_ms, |queued| queued.since_ms);
        Ok(self.enqueue(player, Queued { language, since_ms }).await?)
    }

    pub async fn leave_lobby(&mut self, player: PlayerId) -> sqlx::Result<()> {
        self.db.change_account(player, Account::leave_lobby).await?;
        self.send_to_player(player, ServerMessage::Lobby(Lobby::Idle));
        Ok(())
    }

    pub async fn return_to_head_of_queue(
        &mut self,
        player: PlayerId,
        language: WordLanguage,
    ) -> sqlx::Result<()> {
        if self.db.is_present(player).await? {
            self.enqueue(player, Queued { language, since_ms: 0 }).await?;
        }
        Ok(())
    }

    /// Those who are left waiting have ratings far apart, so the queue is little longer than a batch.
    pub async fn pair_queue(&mut self) -> sqlx::Result<()> {
        if !self.may_pair {
            return Ok(());
        }
        let queue = self.db.queue().await?;
        let mut pairs = Vec::new();
        for language in WordLanguage::all() {
            let seekers = Vec::from_iter(queue.iter().filter(|it| it.queued.language == language));
            let wait = |it: &&Seeker| (it.rating, self.now_ms.saturating_sub(it.queued.since_ms));
            for indices in pair(&Vec::from_iter(seekers.iter().map(wait))) {
                pairs.push((language, indices.map(|index| seekers[index].player)));
            }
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

    async fn enqueue(&mut self, player: PlayerId, queued: Queued) -> sqlx::Result<()> {
        self.may_pair = true;
        self.send_to_player(player, ServerMessage::Lobby(Lobby::Queued(queued.language)));
        let enqueue =
            |account: &mut Account| (account.queued, account.invite) = (Some(queued), None);
        self.db.change_account(player, enqueue).await
    }

    pub async fn require_no_open_match(&mut self, player: PlayerId) -> RequestResult {
        match self.db.match_of(player).await? {
            Some(stored) if !stored.game.is_over() => Err(Refusal::AlreadyPlaying.into()),
            _ => Ok(()),
        }
    }
}
