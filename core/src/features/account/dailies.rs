//! Tells the server of the finished dailies that it lacks.

use std::collections::BTreeMap;

use super::Context;
use crate::{
    online::{
        LeaderboardId, State,
        together::{DAYS_KEPT, DailyResult, Memberships},
    },
    puzzle::{Dailies, Puzzle, Ruleset, Score},
    rules::numble::PuzzleNumber,
    save::sync::Digest,
};

/// Well within a request's size.
const REPORT_BYTES: usize = 32 * 1024;
/// Two short of what the server keeps, since it counts from the earliest zone's day.
const DAYS_FOR_GROUPS: u32 = DAYS_KEPT - 2;
/// Today and yesterday.
const RECENT_DAYS: u32 = 2;

/// The reports of one connection.
#[derive(Debug, Default)]
pub(super) struct Reporter {
    /// When each finish ended, and whether its moves went too. The server may have kept another.
    sent: BTreeMap<Puzzle, (i64, bool)>,
    /// What was known when nothing was left to send, so that a keystroke does not look again.
    done_with: Option<(Memberships, Digest, PuzzleNumber, Option<i64>)>,
}

impl Reporter {
    /// The latest first. Call it again once the server has answered.
    pub fn next(&mut self, session: &State, context: &mut Context) -> Option<Vec<DailyResult>> {
        let server = session.together.memberships.as_ref()?;
        let account = context.saved.accounts.get_mut(context.input.address.as_ref()?)?;
        account.guest_since_ms.take_if(|_| shows_the_past(session, server));
        let (since_ms, context) = (account.guest_since_ms, &*context);
        let (today, digest) = (context.today()?, context.history.digest());
        let done_with = self.done_with.as_ref().map(|it| (&it.0, it.1, it.2, it.3));
        if !context.has_history || done_with == Some((server, digest, today, since_ms)) {
            return None;
        }
        let scores = |ruleset| {
            context.summary.dailies(ruleset).iter().map(move |(day, score)| (day, ruleset, score))
        };
        let mut finished = Vec::from_iter(Ruleset::dailies().flat_map(scores));
        finished.sort();
        let (mut results, mut bytes) = (Vec::new(), 0);
        for (day, ruleset, score) in finished.into_iter().rev() {
            let puzzle = Puzzle::daily(ruleset, day);
            let is_later = |ms| context.history.finish_of(puzzle).is_some_and(|it| it.unix_ms > ms);
            if !since_ms.is_none_or(is_later) {
                continue;
            }
            let Some(result) = owed(puzzle, score, today, server, context) else { continue };
            let version = (result.unix_ms, result.moves.is_some());
            if self.sent.insert(puzzle, version) != Some(version) {
                bytes += serde_json::json!(result).to_string().len();
                results.push(result);
            }
            if bytes > REPORT_BYTES {
                break;
            }
        }
        self.done_with = results.is_empty().then(|| (server.clone(), digest, today, since_ms));
        Some(results).filter(|results| !results.is_empty())
    }
}

/// Whether a guest has gone on to something that is made of earlier dailies.
fn shows_the_past(session: &State, server: &Memberships) -> bool {
    use LeaderboardId::{Daily, DailyGrid, Streak};

    let mut open = session.together.leaderboards.iter();
    open.any(|it| matches!(it.board, Streak | Daily(_) | DailyGrid(_)))
        || !server.groups.is_empty()
        || session.linked.is_some()
}

/// Guesses leave the device only for a group. Without one, the leaderboards get the classic
/// Numbles' scores, and the last two days' grids with their winning taps.
fn owed(
    puzzle: Puzzle,
    score: Score,
    today: PuzzleNumber,
    server: &Memberships,
    context: &Context,
) -> Option<DailyResult> {
    let (ruleset, day) = (puzzle.ruleset, puzzle.day()?);
    let age = today.get().saturating_sub(day.get());
    let known = |scores: &BTreeMap<Ruleset, Dailies>| scores.get(&ruleset)?.score(day);
    let (reported, checked) = (known(&server.reported.scores), known(&server.reported.checked));
    let is_for_group = !server.groups.is_empty() && age < DAYS_FOR_GROUPS;
    let is_new_grid = ruleset == Ruleset::DAILY_GRID && age < RECENT_DAYS;
    let needs_moves = is_for_group || (is_new_grid && matches!(score, Score::Time { .. }));
    let is_owed = match needs_moves {
        // An earlier finish may have the same score, and a group shows its guesses.
        true => checked != Some(score) || (is_for_group && age < RECENT_DAYS),
        false => {
            reported != Some(score) && (ruleset == Ruleset::DAILY_EQUATION || reported.is_some())
        }
    };
    // A damaged history can lack a game whose score the summary has.
    let finish = is_owed.then(|| context.history.finish_of(puzzle))?;
    let board = finish.and_then(|it| it.play.board()).filter(|_| needs_moves);
    let unix_ms = finish.map_or(i64::MAX, |it| it.unix_ms);
    Some(DailyResult { ruleset, day, unix_ms, score, moves: board.map(|it| it.game.moves()) })
}
