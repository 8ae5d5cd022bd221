//! A player's ranked record, by Elo's system.

use serde::{Deserialize, Serialize};

use super::Verdict;

pub(crate) const FIRST_RATING: i32 = 1000;
const K: f64 = 32.0;

/// What an opponent sees of a player. Only ranked matches count in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    pub rating: i32,
    pub wins: u32,
    pub losses: u32,
}

impl Profile {
    pub fn newcomer(name: String) -> Self {
        Self { name, rating: FIRST_RATING, wins: 0, losses: 0 }
    }

    pub(super) fn after(&self, verdict: Verdict, change: i32) -> Self {
        Self {
            name: self.name.clone(),
            rating: self.rating + change,
            wins: self.wins + u32::from(verdict == Verdict::Won),
            losses: self.losses + u32::from(verdict == Verdict::Lost),
        }
    }
}

/// The points that a player gains. The opponent's change is its exact negative.
pub(super) fn change(own: i32, opponent: i32, verdict: Verdict) -> Option<i32> {
    let gain = |own: i32, opponent: i32, score: f64| {
        let expected = 1.0 / (1.0 + 10_f64.powf(f64::from(opponent - own) / 400.0));
        (K * (score - expected)).round() as i32
    };
    // Both sides evaluate the same expression, so rounding cannot mint a point.
    match verdict {
        Verdict::Won => Some(gain(own, opponent, 1.0).max(1)),
        Verdict::Lost => Some(-gain(opponent, own, 1.0).max(1)),
        Verdict::Drawn if own <= opponent => Some(gain(own, opponent, 0.5)),
        Verdict::Drawn => Some(-gain(opponent, own, 0.5)),
        Verdict::Void => None,
    }
}

#[cfg(test)]
mod tests {
    use super::{Verdict::*, *};

    #[test]
    fn an_upset_is_worth_more_and_any_win_at_least_a_point() {
        assert_eq!(change(1000, 1000, Won), Some(16));
        assert_eq!(change(1000, 1400, Won), Some(29));
        assert_eq!(change(1400, 1000, Won), Some(3));
        assert_eq!(change(3000, 1000, Won), Some(1));
        assert_eq!(change(1000, 1400, Drawn), Some(13));
        assert_eq!(change(1000, 1400, Void), None);
    }

    #[test]
    fn changes_sum_to_zero() {
        for other in -500..3000 {
            for (own, theirs) in [(Won, Lost), (Lost, Won), (Drawn, Drawn)] {
                assert_eq!(change(1000, other, own), change(other, 1000, theirs).map(|n| -n));
            }
        }
    }

    #[test]
    fn a_match_adds_to_the_record_by_its_verdict() {
        let before = Profile { name: "Ezis".into(), rating: 1000, wins: 5, losses: 3 };
        for (verdict, change, record) in
            [(Won, 16, (1016, 6, 3)), (Lost, -16, (984, 5, 4)), (Drawn, 2, (1002, 5, 3))]
        {
            let after = before.after(verdict, change);
            assert_eq!((after.rating, after.wins, after.losses), record);
        }
    }
}
