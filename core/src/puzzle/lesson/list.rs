//! Reads a typed or pasted list of puzzles, and writes one.

use super::{
    MAX_PUZZLES,
    equations::{self, looks_like_one},
    rows::{self, Row},
};
use crate::{
    puzzle::{MAX_CLUE_CHARS, RoundSetup, Ruleset},
    rules::{
        Refusal,
        lingo::{Word, WordLanguage},
        numble,
    },
};

/// The line of a sprint. That of any other round that the server deals is its ruleset.
const SPRINT: &str = "numble-sprint";
const MAX_TITLES: usize = 2;
const MAX_OVER_HEAD: usize = 4;
/// What a column is called, in each language of the screens. Model-labelled.
const COLUMN_NAMES: &str = "word words spelling spellings term terms puzzle puzzles equation \
    equations question questions sum sums problem problems answer answers result results clue clues \
    hint hints definition meaning translation english latvian number no nr # \
    vārds vārdi mīkla mīklas vienādība vienādības izteiksme uzdevums uzdevumi piemērs piemēri \
    jautājums atbilde atbildes rezultāts norāde norādes pavediens skaidrojums nozīme tulkojums \
    angliski latviski npk";

/// What was understood of a text.
///
/// ```
/// use mikla_core::{lingo::WordLanguage, puzzle::lesson::List};
///
/// let list = List::read("1) 7 x 8\n2) Apple - a fruit", WordLanguage::best_for("en"), None);
/// assert_eq!(List::write(&list.puzzles()), "7×8=56\napple\ta fruit");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub entries: Vec<Entry>,
    /// Whether second columns were taken for clues, if they could also be puzzles.
    pub has_clues: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// From 1.
    pub line: usize,
    pub text: String,
    pub read: Read,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Read {
    Puzzle(RoundSetup),
    Heading,
    Bad(Problem),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Equation(numble::Refusal),
    WordLength {
        letters: usize,
    },
    /// It has a space, a digit, or a letter that no keyboard of the game has.
    NotLetters,
    ClueLength,
    /// This and all that follows it are beyond the most that a lesson has.
    TooMany,
}

impl List {
    /// The words are in the language of `words`, unless its keys cannot type them all. `has_clues` is the
    /// player's answer to [the list's](Self::has_clues).
    pub fn read(text: &str, words: WordLanguage, has_clues: Option<bool>) -> Self {
        let mut rows = rows::read(text);
        let headings = Vec::from_iter(rows.drain(..count_headings(&rows)));
        turn_columns(&mut rows);
        put_puzzles_first(&mut rows);
        let is_in_doubt = |row: &Row| row.cells.len() > 1 && !row.is_clue_certain;
        let has_clues = (rows.iter().any(is_in_doubt))
            .then(|| has_clues.unwrap_or_else(|| seems_to_have_clues(&rows)));

        let heading =
            |row: &Row| Entry { line: row.line, text: row.cells.join(" · "), read: Read::Heading };
        let mut list = Self { entries: headings.iter().map(heading).collect(), has_clues };
        let cells = rows.iter().flat_map(|row| {
            let cells = puzzles_in(row, has_clues == Some(true), rows.len() == 1);
            cells.into_iter().map(|(text, clue)| (row.line, text, clue))
        });
        let (mut good, mut bad) = (0, 0);
        for (line, text, clue) in cells {
            let is_full = good.max(bad) == MAX_PUZZLES;
            let read = if is_full { Err(Problem::TooMany) } else { puzzle(text, clue, words) };
            *(if read.is_ok() { &mut good } else { &mut bad }) += 1;
            let read = read.map_or_else(Read::Bad, Read::Puzzle);
            list.entries.push(Entry { line, text: text.into(), read });
            if is_full {
                break;
            }
        }
        list.choose_keys(words);
        list
    }

    pub fn puzzles(&self) -> Vec<RoundSetup> {
        let puzzle = |entry: &Entry| match &entry.read {
            Read::Puzzle(puzzle) => Some(puzzle.clone()),
            _ => None,
        };
        self.entries.iter().filter_map(puzzle).collect()
    }

    /// A text that reads as these answers and clues, when its second column is taken for clues.
    pub fn write(puzzles: &[RoundSetup]) -> String {
        let line = |puzzle: &RoundSetup| {
            let answer = match &puzzle.answer {
                Some(answer) => answer.replace('*', "×").replace('/', "÷"),
                None if puzzle.sprint => SPRINT.into(),
                None => puzzle.ruleset.to_string(),
            };
            match &puzzle.clue {
                Some(clue) if clue.contains('"') => {
                    format!("{answer}\t\"{}\"", clue.replace('"', "\"\""))
                }
                Some(clue) => format!("{answer}\t{clue}"),
                None => answer,
            }
        };
        let text = Vec::from_iter(puzzles.iter().map(line)).join("\n");
        // A first word such as `answer` would be taken for a heading.
        if count_headings(&rows::read(&text)) > 0 { format!("1. {text}") } else { text }
    }

    /// One keyboard for all of its words, or the keys would tell which of them have accents.
    fn choose_keys(&mut self, words: WordLanguage) {
        let answers = String::from_iter(
            self.puzzles()
                .into_iter()
                .filter_map(|it| it.answer.filter(|_| it.ruleset.language().is_some())),
        );
        let for_word = |word: &str| WordLanguage::all().find(|it| it.has_keys_for(word));
        let for_all = Some(words).filter(|it| it.has_keys_for(&answers)).or(for_word(&answers));
        for entry in &mut self.entries {
            if let Read::Puzzle(RoundSetup {
                ruleset: Ruleset::Lingo(language, _),
                answer: Some(word),
                ..
            }) = &mut entry.read
            {
                *language = for_all.or(for_word(word)).unwrap_or(words);
            }
        }
    }
}

/// The rows at the top that are titles, and then the one that names the columns.
fn count_headings(rows: &[Row]) -> usize {
    let is_title = |&at: &usize| is_title(&rows[at], &rows[at + 1..]);
    let titles = (0..rows.len().min(MAX_TITLES)).take_while(is_title).count();
    let is_name = |cell: &String| {
        let name = cell.to_lowercase().replace([':', '.'], "");
        COLUMN_NAMES.split_whitespace().any(|known| known == name)
    };
    let names_columns = |row: &Row| !row.is_item && row.cells.iter().take(2).all(is_name);
    // Whatever stands over a table's head is about the table, unless that is `word, vārds` in a list.
    let is_of_list = |row: &Row| row.is_item || row.cells.iter().all(|cell| is_puzzle(cell));
    let is_head = |row: &Row| row.cells.len() > 1 && names_columns(row);
    match rows.iter().take(MAX_OVER_HEAD + 1).position(is_head) {
        Some(at) if at + 1 < rows.len() && !rows[..at].iter().any(is_of_list) => at + 1,
        _ => titles + usize::from(matches!(&rows[titles..], [row, _, ..] if names_columns(row))),
    }
}

/// It is a phrase, or one word over what is plainly another kind of line.
fn is_title(row: &Row, below: &[Row]) -> bool {
    let (text, is_equation) = (&row.cells[0], |row: &Row| looks_like_one(&row.cells[0]));
    let is_apart = below.len() > 1
        && row.clue.is_none()
        && (below.iter().all(|it| it.is_item) || below.iter().all(is_equation));
    !row.is_item
        && text.starts_with(char::is_alphabetic)
        && dealt(text).is_none()
        && (text.contains([' ', ':']) || is_apart)
        && below.iter().any(|row| is_puzzle(&row.cells[0]))
}

/// A row of puzzles over a row of their clues becomes a row for each.
fn turn_columns(rows: &mut Vec<Row>) {
    if let [puzzles, clues] = &rows[..]
        && puzzles.cells.len() == clues.cells.len()
        && puzzles.cells.len() > 1
        && puzzles.cells.iter().all(|cell| is_puzzle(cell))
        && !clues.cells.iter().take(2).any(|cell| is_puzzle(cell))
    {
        let row = |(puzzle, clue): (&String, &String)| Row {
            cells: vec![puzzle.clone()],
            clue: Some(clue.clone()),
            is_clue_certain: true,
            ..*puzzles
        };
        *rows = puzzles.cells.iter().zip(&clues.cells).map(row).collect();
    }
}

/// For a table that has its clues in the first column.
fn put_puzzles_first(rows: &mut [Row]) {
    let phrases = rows.iter().filter(|row| !is_puzzle(&row.cells[0])).count();
    let ends_in_puzzle = |row: &Row| matches!(&row.cells[..], [_, cell] if is_puzzle(cell));
    if rows.len() > 1 && 2 * phrases > rows.len() && rows.iter().all(ends_in_puzzle) {
        for row in rows {
            row.cells.swap(0, 1);
            (row.clue, row.is_clue_certain) = (Some(row.cells[1].clone()), true);
        }
    }
}

/// `apple, bread, chair` is three words, and so is a block of them. `dog, suns` over `cat, kaķis` is two.
fn seems_to_have_clues(rows: &[Row]) -> bool {
    let is_of_puzzles = |row: &Row| {
        let rest = &row.cells[1..];
        let are_equations = row.cells.iter().all(|cell| looks_like_one(cell));
        let is_wide = rest.len() > 1 || rows.len() == 1 || are_equations;
        is_wide && 2 * rest.iter().filter(|cell| is_puzzle(cell)).count() > rest.len()
    };
    let in_doubt = || rows.iter().filter(|row| row.cells.len() > 1 && !row.is_clue_certain);
    2 * in_doubt().filter(|row| is_of_puzzles(row)).count() < in_doubt().count()
}

/// Each with its clue.
fn puzzles_in(row: &Row, has_clues: bool, is_only_row: bool) -> Vec<(&str, Option<&str>)> {
    if row.clue.is_some() && (has_clues || row.is_clue_certain) {
        return vec![(&row.cells[0], row.clue.as_deref())];
    }
    let parts = |cell| {
        let parts = Vec::from_iter(str::split(cell, ' '));
        let are_words = is_only_row && parts.len() > 2 && parts.iter().all(|it| word(it).is_ok());
        let are_equations = parts.iter().all(|it| equations::read(it).is_ok());
        if are_words || are_equations { parts } else { vec![cell] }
    };
    row.cells.iter().flat_map(|cell| parts(cell.as_str())).map(|text| (text, None)).collect()
}

/// Whether it is meant as one, good or bad.
fn is_puzzle(cell: &str) -> bool {
    looks_like_one(cell) || word(cell) != Err(Refusal::Malformed) || dealt(cell).is_some()
}

fn word(text: &str) -> Result<Word, Refusal> {
    text.trim_matches(['.', '!', '?', '"', '“', '”', '„', '\'', '‘', '’', '*']).parse()
}

fn dealt(text: &str) -> Option<RoundSetup> {
    let named = || Some(RoundSetup::new(text.parse().ok()?, None)).filter(RoundSetup::is_playable);
    if text == SPRINT { Some(RoundSetup::SPRINT) } else { text.contains('-').then(named)? }
}

fn puzzle(text: &str, clue: Option<&str>, words: WordLanguage) -> Result<RoundSetup, Problem> {
    let puzzle = match (dealt(text), word(text)) {
        (Some(puzzle), _) => puzzle,
        (_, Ok(word)) => RoundSetup::new(Ruleset::Lingo(words, word.length()), Some(word.into())),
        _ if looks_like_one(text) || text.starts_with(|it: char| it.is_ascii_digit()) => {
            equations::read(text).map_err(Problem::Equation)?
        }
        (_, Err(Refusal::WrongLength)) => {
            let letters = text.chars().filter(|it| it.is_alphabetic()).count();
            return Err(Problem::WordLength { letters });
        }
        _ => return Err(Problem::NotLetters),
    };
    if clue.is_some_and(|clue| clue.chars().count() > MAX_CLUE_CHARS) {
        return Err(Problem::ClueLength);
    }
    Ok(RoundSetup { clue: clue.filter(|_| !puzzle.sprint).map(String::from), ..puzzle })
}
