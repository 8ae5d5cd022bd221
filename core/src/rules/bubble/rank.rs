//! Points for a win, and the title that they earn.

use serde::{Deserialize, Serialize};

use super::Level;

/// One title for each ten points. No win is as low as `Noob`: it is the title of a lost round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    Noob,
    Npc,
    Bot,
    Casual,
    Gamer,
    Tryhard,
    Clutch,
    Sweaty,
    Cracked,
    Aimbot,
}

impl Rank {
    /// From the lowest.
    pub const ALL: [Self; 10] = {
        use Rank::*;
        [Noob, Npc, Bot, Casual, Gamer, Tryhard, Clutch, Sweaty, Cracked, Aimbot]
    };

    pub fn least_points(self) -> u32 {
        10 * (self as u32 + 1)
    }

    /// The same in every language.
    pub fn name(self) -> &'static str {
        match self {
            Self::Noob => "Noob",
            Self::Npc => "NPC",
            Self::Bot => "Bot",
            Self::Casual => "Casual",
            Self::Gamer => "Gamer",
            Self::Tryhard => "Tryhard",
            Self::Clutch => "Clutch",
            Self::Sweaty => "Sweaty",
            Self::Cracked => "Cracked",
            Self::Aimbot => "Aimbot",
        }
    }
}

/// The percentage of the time that must be left over, the grade, and the bonus. The best is first.
const BANDS: [(u32, char, u32); 3] = [(70, 'S', 40), (40, 'A', 30), (10, 'B', 20)];

/// What a win is worth.
///
/// ```
/// use mikla_core::bubble::{Level, Rank, Score};
///
/// let score = Score::of_win(Level::Hard, 30_000);
/// assert_eq!((score.points(), score.rank()), (70, Rank::Clutch));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub time_ms: u32,
    pub base: u32,
    pub speed_bonus: u32,
    /// `S`, `A`, `B` or `C`.
    pub speed_grade: char,
}

impl Score {
    pub fn of_win(level: Level, time_ms: u32) -> Self {
        let left_ms = level.limit_ms().saturating_sub(time_ms);
        let (_, speed_grade, speed_bonus) = BANDS
            .into_iter()
            .find(|(percent, ..)| left_ms * 100 > level.limit_ms() * percent)
            .unwrap_or((0, 'C', 10));
        Self { time_ms, base: level.base_points(), speed_bonus, speed_grade }
    }

    /// The time to beat for the next bonus, and that bonus.
    pub fn next_bonus(self, level: Level) -> Option<(u32, u32)> {
        let (percent, _, bonus) = BANDS.into_iter().rfind(|band| band.2 > self.speed_bonus)?;
        Some((level.limit_ms() / 100 * (100 - percent), bonus))
    }

    pub fn points(self) -> u32 {
        self.base + self.speed_bonus
    }

    pub fn rank(self) -> Rank {
        let earned = Rank::ALL.into_iter().rfind(|rank| self.points() >= rank.least_points());
        earned.unwrap_or(Rank::Noob)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_next_bonus_is_won_just_under_the_time_that_is_named() {
        for level in Level::ALL {
            let mut score = Score::of_win(level, level.limit_ms() - 1);
            while let Some((time_ms, bonus)) = score.next_bonus(level) {
                assert_eq!(Score::of_win(level, time_ms).speed_bonus, score.speed_bonus);
                score = Score::of_win(level, time_ms - 1);
                assert_eq!(score.speed_bonus, bonus);
            }
            assert_eq!(score.speed_grade, 'S');
        }
    }

    use super::*;

    #[test]
    fn every_level_meets_every_speed_band_at_its_edges() {
        // The times at which exactly 70%, 40% and 10% are left, and the titles from fast to slow.
        for (level, edges, base, titles) in [
            (Level::ChildsPlay, [4_500, 9_000, 13_500], 10, ["Gamer", "Casual", "Bot", "NPC"]),
            (Level::Easy, [9_000, 18_000, 27_000], 20, ["Tryhard", "Gamer", "Casual", "Bot"]),
            (Level::Medium, [13_500, 27_000, 40_500], 30, ["Clutch", "Tryhard", "Gamer", "Casual"]),
            (Level::Hard, [18_000, 36_000, 54_000], 40, ["Sweaty", "Clutch", "Tryhard", "Gamer"]),
            (
                Level::Expert,
                [24_000, 48_000, 72_000],
                50,
                ["Cracked", "Sweaty", "Clutch", "Tryhard"],
            ),
            (
                Level::Nightmare,
                [54_000, 108_000, 162_000],
                60,
                ["Aimbot", "Cracked", "Sweaty", "Clutch"],
            ),
        ] {
            let bounds = [0, edges[0], edges[1], edges[2], level.limit_ms()];
            for (band, (grade, bonus)) in
                [('S', 40), ('A', 30), ('B', 20), ('C', 10)].into_iter().enumerate()
            {
                for time_ms in [bounds[band], bounds[band + 1] - 1] {
                    let score = Score::of_win(level, time_ms);
                    assert_eq!(
                        (score.speed_grade, score.points(), score.rank().name()),
                        (grade, base + bonus, titles[band]),
                        "{level:?} in {time_ms} ms"
                    );
                }
            }
        }
    }
}
