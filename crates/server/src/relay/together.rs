//! The requests about groups and rooms, and joining by any code.

use mikla_core::{
    Seed,
    numble::PuzzleNumber,
    online::{
        Move, Refusal,
        referee::latest_puzzle,
        together::{
            Group, GroupAction, JoinCode, Label, MemberId, Party, PartyId, PartyKind, Request,
            RoomAction,
        },
        wire::ServerMessage,
    },
};

use super::{
    batch::{Batch, RequestResult},
    clients::Client,
    lobby::known,
};
use crate::{limits::Counted, names::fit_for_class, store::PlayerId};

/// From UTC+14 to UTC-11.
const ZONES_SPAN_MS: u64 = 25 * 3_600_000;

impl Batch<'_> {
    pub async fn run_together_request(
        &mut self,
        client: &Client,
        mut request: Request,
    ) -> RequestResult {
        let player = client.player;
        match &mut request {
            Request::Group { action: GroupAction::SetScoring { today, .. }, .. } => {
                *today = self.possible_day(Some(*today))?
            }
            Request::Group {
                action: GroupAction::SetNickname(name) | GroupAction::Rename(name),
                ..
            } => *name = name.tidied()?,
            Request::Room { action, .. } => {
                if let Some(name) = action.nickname_mut() {
                    *name = fit_for_class(name)?;
                }
            }
            _ => {}
        }
        match request {
            Request::MakeGroup { id, name, nickname, today } => {
                self.make_group(player, id, name.tidied()?, nickname.tidied()?, today).await?;
                self.confirm_joined(client, PartyKind::Group, id).await
            }
            Request::OpenRoom(opening) => {
                let id = self.open_room(player, opening).await?;
                self.confirm_joined(client, PartyKind::Room, id).await
            }
            Request::Challenge { id, opponent, language } => {
                self.challenge(player, id, opponent, known(language)?).await?;
                self.confirm_joined(client, PartyKind::Match, id).await
            }
            Request::Group { id, .. }
            | Request::Room { id, .. }
            | Request::Match { id, .. }
            | Request::Friend { id, .. } => {
                if let Request::Room { action, .. } = &request
                    && self.move_alone(id, player, action).await?
                {
                    return Ok(());
                }
                if matches!(request, Request::Match { action: Move::Ready, .. })
                    && self.challenger_of(id, player).await?.is_some()
                {
                    self.check_limit(player, PartyKind::Match).await?;
                }
                if self.is_in(id, player).await? {
                    self.update_party(id, |party, seed, now_ms| {
                        act(party, player.into(), request.clone(), seed, now_ms)
                    })
                    .await?;
                    if let Request::Room {
                        action: RoomAction::Readmit { id: member, .. }, ..
                    } = request
                    {
                        self.keep_within_limit(id, member.into()).await?;
                    }
                    Ok(())
                } else if is_leaving(&request) {
                    // It may be a request that is sent again.
                    Ok(())
                } else {
                    Err(Refusal::NotFound.into())
                }
            }
        }
    }

    pub async fn join(
        &mut self,
        client: &Client,
        code: &JoinCode,
        counted: Counted,
        nickname: Option<Label>,
        today: Option<PuzzleNumber>,
    ) -> RequestResult {
        let (player, kind) = (client.player, code.kind());
        let id = self.db.party_with_code(code, counted).await?.ok_or(Refusal::UnknownCode)?;
        if kind == PartyKind::Match {
            return self.accept(client, id, nickname).await;
        } else if kind == PartyKind::Group && !self.is_in(id, player).await? {
            self.check_limit(player, kind).await?;
        }
        let (nickname, today) = (nickname.ok_or(Refusal::BadName)?, self.possible_day(today)?);
        if kind == PartyKind::Room {
            self.join_room(id, player, nickname).await?;
        } else {
            let nickname = nickname.tidied()?;
            self.update_party(id, |party, _, _| match party {
                Party::Group(group) => group.join(player.into(), nickname.clone(), today),
                _ => Err(Refusal::UnknownCode),
            })
            .await?;
        }
        self.confirm_joined(client, kind, id).await
    }

    async fn confirm_joined(
        &mut self,
        client: &Client,
        kind: PartyKind,
        id: PartyId,
    ) -> RequestResult {
        let kind = match kind {
            PartyKind::Room => self.settle_in(id, client.player).await?,
            kind => kind,
        };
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

    /// The player's own date, or the nearest to it that it is anywhere on earth.
    fn possible_day(&self, claimed: Option<PuzzleNumber>) -> Result<PuzzleNumber, Refusal> {
        let latest = latest_puzzle(self.unix_ms).ok_or(Refusal::Unavailable)?;
        let earliest = latest_puzzle(self.unix_ms.saturating_sub(ZONES_SPAN_MS));
        Ok(claimed.max(earliest).map_or(latest, |day| day.min(latest)))
    }
}

fn act(
    party: &mut Party,
    by: MemberId,
    request: Request,
    seed: Seed,
    now_ms: u64,
) -> Result<(), Refusal> {
    match (party, request) {
        (Party::Group(group), Request::Group { action, .. }) => group.apply(by, action, seed),
        (Party::Room(room), Request::Room { action, .. }) => room.apply(by, action, now_ms),
        (Party::Friendship(friendship), Request::Friend { action, .. }) => {
            friendship.apply(by, action);
            Ok(())
        }
        (Party::Match(game), Request::Match { turn, action, .. }) => {
            game.play(by, turn, action, seed, now_ms)
        }
        _ => Err(Refusal::NotFound),
    }
}

/// Or it needs nothing done for one who has left.
fn is_leaving(request: &Request) -> bool {
    matches!(
        request,
        Request::Group { action: GroupAction::Leave | GroupAction::Delete, .. }
            | Request::Room { action: RoomAction::Leave | RoomAction::Delete, .. }
            | Request::Match { action: Move::Leave, .. }
            | Request::Friend { .. }
    )
}
