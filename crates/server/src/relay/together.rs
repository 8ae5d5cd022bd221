//! The requests about groups and rooms, and joining by any code.

use mikla_core::{
    numble::PuzzleNumber,
    online::{
        Refusal,
        referee::latest_puzzle,
        together::{
            Group, GroupAction, JoinCode, Label, Party, PartyId, PartyKind, Request, Room,
            RoomAction, RoundSetup,
        },
        wire::ServerMessage,
    },
};

use super::{
    batch::{Batch, RequestResult},
    clients::Client,
    lobby::known,
};
use crate::store::PlayerId;

/// From UTC+14 to UTC-11.
const ZONES_SPAN_MS: u64 = 25 * 3_600_000;

impl Batch<'_> {
    pub async fn run_together_request(
        &mut self,
        client: &Client,
        request: Request,
    ) -> RequestResult {
        let player = client.player;
        let (kind, id) = match request {
            Request::MakeGroup { id, name, nickname, today } => {
                self.make_group(player, id, name, nickname, today).await?;
                (PartyKind::Group, id)
            }
            Request::OpenRoom { id, rounds, nickname } => {
                self.open_room(player, id, &rounds, nickname).await?;
                (PartyKind::Room, id)
            }
            Request::Challenge { id, opponent, language } => {
                self.challenge(player, id, opponent, known(language)?).await?;
                (PartyKind::Match, id)
            }
            Request::Group { id, action } => return self.act_in_group(player, id, action).await,
            Request::Room { id, action } => return self.act_in_room(player, id, action).await,
            Request::Match { id, turn, action } => {
                return self.play_slowly(player, id, turn, action).await;
            }
        };
        Ok(self.confirm_joined(client, kind, id).await?)
    }

    pub async fn join(
        &mut self,
        client: &Client,
        code: &JoinCode,
        nickname: Option<Label>,
        today: Option<PuzzleNumber>,
    ) -> RequestResult {
        let (player, kind) = (client.player, code.kind());
        let id = self.db.party_with_code(&code.to_string()).await?.ok_or(Refusal::UnknownCode)?;
        if kind == PartyKind::Match {
            return self.accept(player, id).await;
        } else if kind == PartyKind::Group && !self.is_in(id, player).await? {
            self.check_limit(player, kind).await?;
        }
        let (nickname, today) = (nickname.ok_or(Refusal::BadName)?, self.possible_day(today)?);
        self.update_party(id, |party, _, _| match party {
            Party::Group(group) => group.join(player.into(), nickname.clone(), today),
            Party::Room(room) => room.join(player.into(), nickname.clone()),
            Party::Match(_) => Err(Refusal::UnknownCode),
        })
        .await?;
        Ok(self.confirm_joined(client, kind, id).await?)
    }

    async fn confirm_joined(
        &mut self,
        client: &Client,
        kind: PartyKind,
        id: PartyId,
    ) -> sqlx::Result<()> {
        if kind == PartyKind::Room {
            self.leave_other_rooms(client.player, id).await?;
        }
        self.reply(client, ServerMessage::Joined(kind, id));
        Ok(())
    }

    async fn make_group(
        &mut self,
        owner: PlayerId,
        id: PartyId,
        name: Label,
        nickname: Label,
        today: Option<PuzzleNumber>,
    ) -> RequestResult {
        if self.is_in(id, owner).await? {
            return Ok(());
        }
        let today = self.possible_day(today)?;
        self.check_limit(owner, PartyKind::Group).await?;
        self.quota.add_party()?;
        let group = |seed| Group::new(name.clone(), owner.into(), nickname.clone(), today, seed);
        self.add_party(id, |seed| Ok(Party::Group(group(seed)))).await
    }

    async fn open_room(
        &mut self,
        host: PlayerId,
        id: PartyId,
        rounds: &[RoundSetup],
        nickname: Option<Label>,
    ) -> RequestResult {
        if self.is_in(id, host).await? {
            return Ok(());
        }
        self.quota.add_party()?;
        let now_ms = self.now_ms;
        self.add_party(id, |seed| {
            let mut room = Room::new(host.into(), rounds, seed, now_ms)?;
            nickname.iter().try_for_each(|nickname| room.join(host.into(), nickname.clone()))?;
            Ok(Party::Room(room))
        })
        .await
    }

    /// The player's own date, or the nearest to it that it is anywhere on earth.
    fn possible_day(&self, claimed: Option<PuzzleNumber>) -> Result<PuzzleNumber, Refusal> {
        let latest = latest_puzzle(self.now_ms).ok_or(Refusal::Unavailable)?;
        let earliest = latest_puzzle(self.now_ms.saturating_sub(ZONES_SPAN_MS));
        Ok(claimed.max(earliest).map_or(latest, |day| day.min(latest)))
    }

    async fn leave_other_rooms(&mut self, player: PlayerId, kept: PartyId) -> sqlx::Result<()> {
        for id in
            self.db.parties_of(player, PartyKind::Room).await?.into_iter().filter(|&id| id != kept)
        {
            self.amend_party(id, |room, _, now_ms| room.forget(player.into(), now_ms)).await?;
        }
        Ok(())
    }

    async fn act_in_group(
        &mut self,
        player: PlayerId,
        id: PartyId,
        action: GroupAction,
    ) -> RequestResult {
        if !self.is_in(id, player).await? {
            return done_already(matches!(action, GroupAction::Leave | GroupAction::Delete));
        }
        self.update_party(id, |party, seed, _| match party {
            Party::Group(group) => group.apply(player.into(), action.clone(), seed),
            _ => Err(Refusal::NotFound),
        })
        .await
    }

    async fn act_in_room(
        &mut self,
        player: PlayerId,
        id: PartyId,
        action: RoomAction,
    ) -> RequestResult {
        if !self.is_in(id, player).await? {
            return done_already(action == RoomAction::Leave);
        }
        self.update_party(id, |party, _, now_ms| match party {
            Party::Room(room) => room.apply(player.into(), action.clone(), now_ms),
            _ => Err(Refusal::NotFound),
        })
        .await
    }
}

/// The answer to somebody who is not in a party. Their leaving may be a request that is sent again.
pub(super) fn done_already(is_leaving: bool) -> RequestResult {
    Ok(is_leaving.then_some(()).ok_or(Refusal::NotFound)?)
}
