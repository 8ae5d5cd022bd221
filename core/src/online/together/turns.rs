//! A slow match or a race as one of its two players sees it, which is all that a push is about.

use super::{MemberId, News, Party, PartyId, RoomView, SlowView};

#[allow(clippy::large_enum_variant, reason = "few are in memory at once")]
pub enum Turns {
    Match(SlowView),
    Race { room: RoomView, closes_ms: u64 },
}

impl Turns {
    /// `None` for any other party, and for somebody who is not in it.
    pub fn of(id: PartyId, party: &Party, player: MemberId) -> Option<Self> {
        party.players().contains(&player).then_some(())?;
        match party {
            Party::Match(game) => Some(Self::Match(game.view(id, player))),
            Party::Room(room) if !room.settings.has_report() => {
                Some(Self::Race { room: room.view(id, player), closes_ms: room.clock.deadline_ms })
            }
            _ => None,
        }
    }

    pub fn news(&self) -> Option<News> {
        match self {
            Self::Match(slow) => slow.news(),
            Self::Race { room, .. } => room.news(),
        }
    }

    /// The news that is worth a notification. `is_new` if the party has only now been made.
    pub fn news_since(&self, before: Option<&Self>, is_new: bool) -> Option<News> {
        match (self, before) {
            (Self::Match(slow), Some(Self::Match(before))) => slow.news_since(Some(before)),
            (Self::Match(slow), _) => slow.news_since(None),
            (Self::Race { room, .. }, Some(Self::Race { room: before, .. })) => {
                room.news_since(Some(before))
            }
            // One who has only now joined is looking at it.
            (Self::Race { room, .. }, _) => room.news_since(None).filter(|_| is_new),
        }
    }

    /// By when the player must have played.
    pub fn own_deadline_ms(&self) -> Option<u64> {
        match self {
            Self::Match(slow) => slow.own_deadline_ms(),
            Self::Race { room, closes_ms } => {
                matches!(room.news()?, News::YourTurn | News::Challenged).then_some(*closes_ms)
            }
        }
    }
}
