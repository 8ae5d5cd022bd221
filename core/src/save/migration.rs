//! Rewrites a save of format 1 in format 2, which keeps every game's boards and dailies alike.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::de::{DeserializeOwned, Error as _};
use serde_json::{Error, Value, from_value, json};

use super::{Board, Boards, Play, Shown};
use crate::{
    puzzle::{Dailies, Game, Puzzle, Ruleset, Score, Source},
    rules::{
        lingo::WordLanguage,
        numble::{PuzzleNumber, Variant},
    },
};

type Result<T> = std::result::Result<T, Error>;

pub(super) fn to_format_2(json: &str) -> Result<String> {
    let mut save: Value = serde_json::from_str(json)?;
    // A garbled name is damage, not a section to start afresh.
    for section in ["numble", "bubble", "lingo", "summary", "settings"] {
        if !save.get(section).is_some_and(Value::is_object) {
            return Err(Error::missing_field(section));
        }
    }
    let mut boards: Boards = from_value(save["numble"]["boards"].take())?;
    numble(&mut save, &boards)?;
    lingo(&mut save, &mut boards)?;
    let grids = bubble(&mut save, &mut boards)?;
    summary(&mut save, grids)?;
    let mut seen: Vec<Value> = from_value(save["achievements_seen"].take())?;
    seen.extend(take::<Vec<Value>>(&mut save["newer_achievements_seen"])?);
    (save["boards"], save["achievements_seen"]) = (json!(boards), json!(seen));
    for section in ["together", "hosting"] {
        save[section] = Value::Object(take(&mut save[section])?);
    }
    Ok(save.to_string())
}

/// A value that a save may lack.
fn take<T: DeserializeOwned + Default>(value: &mut Value) -> Result<T> {
    from_value(value.take()).map(Option::unwrap_or_default)
}

/// The board of a result that has this tag.
fn board(tag: &str, value: Value) -> Result<Option<Board>> {
    Ok(from_value::<Play>(json!({ tag: value }))?.board().cloned())
}

fn numble(save: &mut Value, boards: &Boards) -> Result<()> {
    let shown = &save["numble"]["shown"];
    let kind = if shown["other"].is_null() {
        json!({ "daily": shown["daily"] })
    } else {
        shown["other"].clone()
    };
    let puzzle = boards.iter().find(|board| json!(board)["kind"] == kind).map(|it| it.puzzle);
    save["numble"]["shown"] = json!(puzzle.map(|puzzle| Shown { puzzle, day: None }));

    let has_seen_classic = from_value::<bool>(save["numble"]["help_seen"].take())?;
    let played = boards.iter().filter_map(|board| match &board.game {
        Game::Numble(game) => Some(game.variant().base()),
        _ => None,
    });
    let seen = BTreeSet::from_iter(played.chain(has_seen_classic.then_some(Variant::Classic)));
    save["numble"]["help_seen"] = json!(seen);
    Ok(())
}

fn lingo(save: &mut Value, boards: &mut Boards) -> Result<()> {
    let chosen = take::<Option<WordLanguage>>(&mut save["settings"]["chosen_words"].clone())?;
    let (lingo, mut shown) = (&mut save["lingo"], None);
    let dailies = take::<serde_json::Map<_, _>>(&mut lingo["dailies"])?.into_iter();
    let challenges = take::<Vec<Value>>(&mut lingo["challenges"])?.into_iter();
    let words = dailies
        .map(|(_, it)| ("lingo_daily", it))
        .chain(challenges.map(|it| ("lingo_challenge", it)));
    for (tag, word) in words {
        let Some(board) = board(tag, word)? else { continue };
        let is_shown = match board.puzzle.source() {
            Source::Challenge => lingo["single"] == "challenge",
            _ => {
                lingo["single"] == "daily"
                    && board.puzzle.ruleset.language()
                        == chosen.or(Some(WordLanguage::of_old_forms()))
            }
        };
        shown = is_shown.then_some(Shown { puzzle: board.puzzle, day: None }).or(shown);
        // A word of the day was stored as soon as it was opened.
        boards.extend(Some(board).filter(|it| it.guesses() > 0 || it.puzzle.day().is_none()));
    }
    lingo["shown"] = json!(shown);
    if from_value(lingo["is_served"].take())? {
        lingo["online_run"] = Value::Object(take(&mut lingo["served"])?);
    }
    lingo["decks"] = by_language(lingo["decks"].take(), lingo["other_decks"].take())?;
    Ok(())
}

/// Gives the scores of the daily grids.
fn bubble(save: &mut Value, boards: &mut Boards) -> Result<Dailies> {
    let (mut grids, last) = (Dailies::default(), save["bubble"]["last_daily"].take());
    let last = if last.is_null() { None } else { board("bubble", last)? };
    if let Some((day, score)) = last.as_ref().and_then(|it| it.puzzle.day().zip(it.game.score())) {
        grids.record(day, score);
    }
    boards.extend(last);
    // Only the history has the times of the others.
    let others = Dailies::from_characters(take(&mut save["summary"]["daily_grids"])?);
    for (day, score) in others.map_err(Error::custom)?.iter() {
        grids.record(day, if score.is_win() { Score::Paused } else { score });
    }
    // One that was spent and not finished stays open, and so is lost at the launch.
    let spent = from_value::<Vec<NaiveDate>>(save["bubble"]["spent_dailies"].take())?;
    let unfinished =
        spent.into_iter().filter_map(PuzzleNumber::on).filter(|&day| grids.score(day).is_none());
    let puzzles = unfinished.map(|day| Puzzle::daily(Ruleset::DAILY_GRID, day));
    boards.extend(puzzles.filter_map(|puzzle| Some(Board::new(puzzle, puzzle.blank_game()?))));
    Ok(grids)
}

fn summary(save: &mut Value, grids: Dailies) -> Result<()> {
    let has_played_latvian = save["lingo"]["words_dealt"] != 0;
    let summary = &mut save["summary"];
    let mut old = vec![
        (Ruleset::DAILY_EQUATION, from_value(summary["dailies"].take())?),
        (Ruleset::Numble(Variant::Pro), take(&mut summary["pro"])?),
    ];
    for (language, days) in take::<BTreeMap<_, _>>(&mut summary["words_by_language"])? {
        old.push((Ruleset::daily_word(language), days));
    }
    let mut dailies = BTreeMap::from([(Ruleset::DAILY_GRID, grids)]);
    for (ruleset, days) in old {
        dailies.insert(ruleset, Dailies::from_characters(days).map_err(Error::custom)?);
    }
    dailies.retain(|_, days| *days != Dailies::default());
    summary["dailies"] = json!(dailies);
    summary["runs"] = by_language(summary["lingo"].take(), summary["other_runs"].take())?;
    summary["latest_words"] =
        json!(has_played_latvian.then_some((0, WordLanguage::of_old_forms())));
    Ok(())
}

fn by_language(latvian: Value, mut others: Value) -> Result<Value> {
    let mut all: serde_json::Map<_, _> = take(&mut others)?;
    all.extend((latvian != json!({})).then(|| (WordLanguage::of_old_forms().into(), latvian)));
    Ok(all.into())
}
