//! Who plays whom in the ranked queue.

/// Ratings this near are paired at once.
const FIRST_GAP: u64 = 150;
const GAP_PER_SECOND: u64 = 50;

/// Takes each player's rating and wait, the longest wait first, and gives pairs of their indices.
/// Each in turn gets the nearest rating within a gap that widens as they wait.
pub fn pair(queue: &[(i32, u64)]) -> Vec<[usize; 2]> {
    let (mut waiting, mut pairs) = (Vec::from_iter((0..queue.len()).rev()), Vec::new());
    while let Some(first) = waiting.pop() {
        let (rating, waited_ms) = queue[first];
        let gap = |&other: &usize| u64::from(rating.abs_diff(queue[other].0));
        let nearest = waiting.iter().copied().min_by_key(|other| (gap(other), *other));
        if let Some(second) =
            nearest.filter(|it| gap(it) <= FIRST_GAP + waited_ms / 1000 * GAP_PER_SECOND)
        {
            waiting.retain(|&other| other != second);
            pairs.push([first, second]);
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::pair;

    #[test]
    fn near_ratings_are_preferred_and_the_gap_widens_with_the_wait() {
        for (queue, pairs) in [
            (&[(1000, 0), (1150, 0)][..], &[[0, 1]][..]),
            (&[(1000, 999), (1151, 0)], &[]),
            (&[(1000, 5_000), (1400, 0)], &[[0, 1]]),
            (&[(1000, 60_000), (1400, 9), (990, 0)], &[[0, 2]]),
            (&[(1000, 0), (1600, 0), (1590, 0), (1000, 0), (1000, 0)], &[[0, 3], [1, 2]]),
        ] {
            assert_eq!(pair(queue), pairs, "{queue:?}");
        }
    }
}
