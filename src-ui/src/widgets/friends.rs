//! What a race and Lingo's shared board both say of a friend.

use mikla_core::{
    online::together::{Friend, Reaction},
    texts,
};

use crate::text::{t, t_with};

pub fn phrase(reaction: Reaction) -> &'static str {
    t(match reaction {
        Reaction::GoodLuck => texts::SAY_GOOD_LUCK,
        Reaction::Nice => texts::SAY_NICE,
        Reaction::SoClose => texts::SAY_SO_CLOSE,
        Reaction::GoodGame => texts::SAY_GOOD_GAME,
    })
}

/// Over all their games.
pub fn score(Friend { wins, losses, draws, .. }: &Friend) -> String {
    let text = if *draws == 0 { texts::FRIEND_SCORE } else { texts::FRIEND_SCORE_WITH_DRAWS };
    t_with(text, &[("wins", wins), ("losses", losses), ("draws", draws)])
}
