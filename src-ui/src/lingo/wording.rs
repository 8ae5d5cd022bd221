//! Lingo's facts as Latvian sentences. All of Lingo's Latvian is model-labelled.

use mikla_core::{
    app::lingo::Solo,
    lingo::{Length, Outcome, Word, capital, counted},
    marks::{Clue, Mark},
    online::{MatchKind, MatchView, Profile, RoundView, Side, Verdict},
};

pub fn points(number: u32) -> String {
    counted(number, "punkts", "punkti")
}

pub fn letters(length: Length) -> String {
    format!("{} burti", length.letters())
}

pub fn capitals(word: &Word) -> String {
    word.as_str().chars().map(capital).collect()
}

pub fn spoken(letter: char, mark: Option<Mark>) -> String {
    let state = match mark {
        Some(Mark::Correct) => " īstajā vietā",
        Some(Mark::Present) => " citā vietā",
        Some(Mark::Absent) => " nav vārdā",
        None => "",
    };
    format!("{}{state}", capital(letter))
}

pub fn spoken_row(clues: &[Clue]) -> String {
    clues.iter().map(|clue| spoken(clue.symbol, Some(clue.mark))).collect::<Vec<_>>().join(", ")
}

pub fn spoken_ending(solo: &Solo) -> String {
    let Some(ending) = &solo.ending else { return String::new() };
    match (ending.outcome, solo.hearts) {
        (Outcome::Solved { points: won }, _) => format!("Pareizi! +{}.", points(won)),
        (Outcome::Missed, 0) => format!("Vārds bija {}. Spēle beigusies.", ending.answer),
        (Outcome::Missed, hearts) => {
            let left = counted(hearts, "sirds", "sirdis");
            format!("Vārds bija {}. Vēl ir {left}.", ending.answer)
        }
    }
}

pub fn record(profile: &Profile) -> String {
    let wins = counted(profile.wins, "uzvara", "uzvaras");
    let losses = counted(profile.losses, "zaudējums", "zaudējumi");
    // A line may break between the two, but not inside either.
    [wins, losses].map(|count| count.replace(' ', "\u{a0}")).join(", ")
}

/// The bot never passes for a person.
pub fn opponent_name(game: &MatchView) -> String {
    if game.kind == MatchKind::Bot { "Robots".into() } else { game.opponent.profile.name.clone() }
}

pub fn round_ending(round: &RoundView) -> String {
    match round.solved_by {
        Some(Side::You) => format!("Pareizi! +{}", round.points),
        Some(Side::Opponent) => "Atminēja pretinieks:".into(),
        None => "Neviens neatminēja:".into(),
    }
}

pub fn headline(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Won => "Uzvara!",
        Verdict::Lost => "Zaudējums",
        Verdict::Drawn => "Neizšķirts",
        Verdict::Void => "Spēle atcelta",
    }
}

/// The latest row of a match, and what comes next.
pub fn spoken_position(game: &MatchView) -> String {
    let Some(round) = &game.round else { return String::new() };
    let latest = match round.rows.last() {
        Some(row) if row.clues.is_empty() => "Laiks beidzās".into(),
        Some(row) if row.by == Side::You => spoken_row(&row.clues),
        Some(row) => format!("Pretinieks: {}", spoken_row(&row.clues)),
        None => format!("Jauns vārds, {}", letters(round.length)),
    };
    let next = match (&round.answer, game.summary()) {
        (_, Some(summary)) => headline(summary.verdict).into(),
        (Some(answer), None) => format!("{} {answer}", round_ending(round)),
        (None, None) if game.is_your_turn() => "Tavs gājiens".into(),
        (None, None) => "Min pretinieks".into(),
    };
    format!("{latest}. {next}")
}
