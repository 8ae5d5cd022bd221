//! A Lingo match with days for a turn, and the invitation that it may begin as.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Contest, Duel, JoinCode, Label, MemberId, PartyId, PartyKind};
use crate::rules::{
    DAY_MS, Refusal, Seed,
    lingo::{
        Lexicon, WordLanguage,
        versus::{Match, MatchId, MatchKind, MatchView, Move, Profile, RoundView, Seat, Verdict},
    },
};

/// How many challenges, each from another player, can wait for one player.
pub const MAX_CHALLENGES: usize = 30;
/// What the code of a link to one of the player's slow matches starts with.
pub(crate) const SLOW_LINK_PREFIX: &str = "slow-";
const INVITATION_MS: u64 = 7 * DAY_MS;
/// How long a finished match waits for a player who has not seen its end.
const FINISHED_MS: u64 = 30 * DAY_MS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SlowMatch {
    Invitation {
        code: JoinCode,
        host: MemberId,
        until_ms: u64,
        /// They are meeting the host for a live match, which has not begun.
        guest: Option<MemberId>,
        language: WordLanguage,
        #[serde(default)]
        nickname: Option<Label>,
    },
    Match {
        /// Of the invitation that it began as, which leads its players back to it.
        #[serde(default)]
        code: Option<JoinCode>,
        players: [MemberId; 2],
        nicknames: [Option<Label>; 2],
        game: Box<Match>,
        changed_ms: u64,
    },
    Gone,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SlowView {
    pub id: PartyId,
    /// While it is an invitation.
    pub code: Option<JoinCode>,
    /// The same, also once it has begun.
    pub origin: Option<JoinCode>,
    pub game: Option<MatchView>,
    pub opponent: Option<MemberId>,
    /// The opponent's.
    pub nickname: Option<Label>,
    /// In an invitation.
    pub own_nickname: Option<Label>,
    /// The round before this one, which a player who was away has not seen end.
    pub previous: Option<RoundView>,
}

impl SlowMatch {
    pub fn invitation(
        host: MemberId,
        nickname: Option<Label>,
        language: WordLanguage,
        seed: Seed,
        now_ms: u64,
    ) -> Self {
        let code = JoinCode::new(PartyKind::Match, seed);
        Self::Invitation {
            code,
            host,
            until_ms: now_ms + INVITATION_MS,
            guest: None,
            language,
            nickname,
        }
    }

    /// The first player is the challenger, and is ready. The second has a week to answer.
    pub fn challenge(
        players: [(MemberId, Profile, Option<Label>); 2],
        language: WordLanguage,
        seed: Seed,
        now_ms: u64,
    ) -> Self {
        let [(first, own, nickname), (second, other, other_nickname)] = players;
        let mut game =
            Match::new(MatchKind::Slow, [own, other], seed, Lexicon::of(language), now_ms);
        game.play(Seat::First, 0, Move::Ready, now_ms).expect("a new match waits for its players");
        let (players, nicknames) = ([first, second], [nickname, other_nickname]);
        Self::Match { code: None, players, nicknames, game: Box::new(game), changed_ms: now_ms }
    }

    /// Both have asked for it, so an invitation's match begins at once.
    pub fn take_up(
        &mut self,
        host: Profile,
        guest: (MemberId, Profile, Option<Label>),
        seed: Seed,
        now_ms: u64,
    ) {
        let Self::Invitation { code, host: id, language, nickname, .. } = self.clone() else {
            return;
        };
        let accepting = guest.0;
        *self = Self::challenge([(id, host, nickname), guest], language, seed, now_ms);
        self.play(accepting, 0, Move::Ready, seed, now_ms).ok();
        if let Self::Match { code: kept, .. } = self {
            *kept = Some(code);
        }
    }

    pub(super) fn code(&self) -> Option<&JoinCode> {
        match self {
            Self::Invitation { code, .. } => Some(code),
            Self::Match { code, .. } => code.as_ref(),
            Self::Gone => None,
        }
    }

    pub(super) fn duel(&self) -> Option<Duel> {
        let Self::Match { players: [first, second], nicknames: [Some(a), Some(b)], game, .. } =
            self
        else {
            return None;
        };
        let result = match game.is_over().then(|| game.verdict(Seat::First)) {
            _ if !game.has_begun() => return None,
            None => None,
            Some(Verdict::Won) => Some(Ordering::Greater),
            Some(Verdict::Lost) => Some(Ordering::Less),
            Some(Verdict::Drawn) => Some(Ordering::Equal),
            Some(Verdict::Void) => return None,
        };
        let players = [(*first, a.clone()), (*second, b.clone())];
        Some(Duel::new(players, Contest::SharedBoard(game.language()), result))
    }

    /// `seed` deals a rematch.
    pub fn play(
        &mut self,
        by: MemberId,
        turn: u32,
        action: Move,
        seed: Seed,
        now_ms: u64,
    ) -> Result<(), Refusal> {
        let Self::Match { players, game, changed_ms, .. } = self else {
            *self = Self::Gone;
            return Ok(());
        };
        let seat = seat_of(by, players);
        // The answer may take days, so an offer outlasts the closing of its match.
        if action == Move::Leave && game.awaits_rematch(seat) {
            return Ok(());
        }
        game.play(seat, turn, action, now_ms)?;
        if game.rematch_agreed() {
            **game = game.rematch(seed, now_ms);
        }
        *changed_ms = now_ms;
        Ok(())
    }

    /// Who has challenged this player, unless they have accepted.
    pub fn challenger_of(&self, id: MemberId) -> Option<MemberId> {
        let Self::Match { players: [first, second], game, .. } = self else { return None };
        (*second == id && !game.has_begun()).then_some(*first)
    }

    pub(super) fn players(&self) -> Vec<MemberId> {
        match self {
            Self::Invitation { host, .. } => vec![*host],
            Self::Match { players, game, .. } => {
                players.iter().copied().filter(|&id| !game.has_left(seat_of(id, players))).collect()
            }
            Self::Gone => Vec::new(),
        }
    }

    pub(super) fn due_ms(&self) -> Option<u64> {
        match self {
            Self::Invitation { until_ms, .. } => Some(*until_ms),
            Self::Match { game, changed_ms, .. } => {
                game.due_ms().or(Some(changed_ms + FINISHED_MS))
            }
            Self::Gone => None,
        }
    }

    pub(super) fn tick(&mut self, now_ms: u64) {
        match self {
            _ if self.due_ms().is_none_or(|due_ms| now_ms < due_ms) => {}
            Self::Match { game, changed_ms, .. } if !game.is_over() => {
                game.tick(now_ms);
                *changed_ms = now_ms;
            }
            _ => *self = Self::Gone,
        }
    }

    pub(super) fn forget(&mut self, id: MemberId, now_ms: u64) {
        let Self::Match { players, nicknames, game, .. } = self else { return *self = Self::Gone };
        let seat = seat_of(id, players);
        nicknames[seat as usize] = None;
        game.walk_out(seat, now_ms);
        game.forget_name(seat);
    }

    pub fn view(&self, id: PartyId, viewer: MemberId) -> SlowView {
        let (code, game, opponent, nickname, own_nickname, previous) = Default::default();
        let origin = self.code().cloned();
        let empty = SlowView { id, code, origin, game, opponent, nickname, own_nickname, previous };
        match self {
            Self::Invitation { code, nickname, .. } => {
                SlowView { code: Some(code.clone()), own_nickname: nickname.clone(), ..empty }
            }
            Self::Match { players, nicknames, game, .. } => {
                let seat = seat_of(viewer, players);
                SlowView {
                    game: Some(game.view(MatchId(id.0.0.cast_signed()), seat)),
                    nickname: nicknames[seat.other() as usize].clone(),
                    opponent: Some(players[seat.other() as usize]),
                    previous: game.previous_round(seat),
                    ..empty
                }
            }
            Self::Gone => empty,
        }
    }
}

fn seat_of(id: MemberId, players: &[MemberId; 2]) -> Seat {
    if players[0] == id { Seat::First } else { Seat::Second }
}
