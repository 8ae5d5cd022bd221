//! A group: its members, and what each of them may do.

use serde::{Deserialize, Serialize};

use super::{JoinCode, Label, MemberId, PartyKind, Scoring, scoring::Scorings};
use crate::rules::{Refusal, Seed, numble::PuzzleNumber};

/// Of a group, and of a room.
pub const MAX_MEMBERS: usize = 250;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub(super) name: Label,
    pub(super) code: JoinCode,
    pub(super) owner: MemberId,
    /// In the order in which they joined. A group with none is deleted.
    pub(super) members: Vec<Member>,
    #[serde(default)]
    pub(super) scorings: Scorings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Member {
    pub id: MemberId,
    pub nickname: Label,
    /// They count from the week of this day on.
    pub since: PuzzleNumber,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GroupAction {
    SetNickname(Label),
    Leave,
    /// This and the rest are the owner's.
    Rename(Label),
    /// From the week of `today` on, which is the owner's own date.
    SetScoring {
        scoring: Scoring,
        today: PuzzleNumber,
    },
    Remove(MemberId),
    /// Names the code to replace, so that a repeat changes nothing.
    RenewCode(JoinCode),
    HandOver(MemberId),
    Delete,
}

impl Group {
    pub fn new(
        name: Label,
        owner: MemberId,
        nickname: Label,
        today: PuzzleNumber,
        seed: Seed,
    ) -> Self {
        let members = vec![Member { id: owner, nickname, since: today }];
        let code = JoinCode::new(PartyKind::Group, seed);
        Self { name, code, owner, members, scorings: Scorings::default() }
    }

    /// A member who joins again stays as they are.
    pub fn join(
        &mut self,
        id: MemberId,
        nickname: Label,
        today: PuzzleNumber,
    ) -> Result<(), Refusal> {
        if self.nickname(id).is_none() {
            self.check_nickname(id, &nickname)?;
            if self.members.len() >= MAX_MEMBERS {
                return Err(Refusal::Full);
            }
            self.members.push(Member { id, nickname, since: today });
        }
        Ok(())
    }

    pub fn apply(&mut self, by: MemberId, action: GroupAction, seed: Seed) -> Result<(), Refusal> {
        match action {
            GroupAction::SetNickname(nickname) => {
                self.check_nickname(by, &nickname)?;
                let own = self.members.iter_mut().find(|member| member.id == by);
                own.ok_or(Refusal::NotFound)?.nickname = nickname;
            }
            GroupAction::Leave => self.remove(by),
            GroupAction::HandOver(to) if to == self.owner => {}
            _ if by != self.owner => return Err(Refusal::NotOwner),
            GroupAction::Rename(name) => self.name = name,
            GroupAction::SetScoring { scoring, today } => self.scorings.choose(scoring, today)?,
            GroupAction::Remove(member) => self.remove(member),
            GroupAction::RenewCode(old) if old == self.code => {
                self.code = JoinCode::new(PartyKind::Group, seed)
            }
            GroupAction::RenewCode(_) => {}
            GroupAction::HandOver(to) => {
                self.owner = self.nickname(to).and(Some(to)).ok_or(Refusal::NotFound)?
            }
            GroupAction::Delete => self.members.clear(),
        }
        Ok(())
    }

    /// A member or a choice of dailies that came while the server's clock ran ahead would not count
    /// until that date.
    pub fn clamp_days(&mut self, latest: PuzzleNumber) {
        self.members.iter_mut().for_each(|member| member.since = member.since.min(latest));
        self.scorings.clamp_days(latest);
    }

    /// An owner who goes leaves the group to its oldest member.
    pub(super) fn remove(&mut self, id: MemberId) {
        self.members.retain(|member| member.id != id);
        if let Some(oldest) = self.members.first().filter(|_| id == self.owner) {
            self.owner = oldest.id;
        }
    }

    pub fn nickname(&self, id: MemberId) -> Option<&Label> {
        self.members.iter().find(|member| member.id == id).map(|member| &member.nickname)
    }

    fn check_nickname(&self, id: MemberId, nickname: &Label) -> Result<(), Refusal> {
        let is_taken =
            self.members.iter().any(|it| it.id != id && it.nickname.looks_like(nickname));
        if is_taken { Err(Refusal::NameTaken) } else { Ok(()) }
    }
}
