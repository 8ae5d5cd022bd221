//! Cuts pasted text into rows and cells.

use super::equations::{is_number, is_sign, lacks_result, looks_like_one};

/// How many lines a spreadsheet's quoted cell may have.
const MAX_CELL_LINES: usize = 6;
const BULLETS: [char; 12] = ['-', '–', '—', '*', '•', '·', '◦', '▪', '●', '○', '☐', '\u{f0b7}'];
/// Between a puzzle and its clue.
const DASHES: [&str; 6] = [" - ", "–", "—", ": ", " = ", " ("];
const COMMAS: [char; 3] = [';', '|', ','];

/// A line that has something on it.
#[derive(Debug)]
pub(super) struct Row {
    /// From 1.
    pub line: usize,
    /// It had a number or a bullet, so it is no heading.
    pub is_item: bool,
    /// At least one, and none is empty.
    pub cells: Vec<String>,
    /// What follows the first cell, for when that is a clue.
    pub clue: Option<String>,
    /// Nothing but a clue is set off like that.
    pub is_clue_certain: bool,
}

pub(super) fn read(text: &str) -> Vec<Row> {
    let text = text.replace("\r\n", "\n").replace(is_unseen, "");
    let lines = Vec::from_iter(text.split(['\n', '\r', '\u{b}', '\u{2028}', '\u{2029}']));
    let (mut rows, mut at) = (Vec::new(), 0);
    while at < lines.len() {
        let count = lines_of_row(&lines[at..]);
        rows.extend(Row::read(at + 1, &lines[at..at + count].join(" ")));
        at += count;
    }
    rows
}

fn is_unseen(symbol: char) -> bool {
    matches!(symbol, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(symbol, '\u{2060}'..='\u{2069}' | '\u{feff}')
        || (symbol.is_control() && !symbol.is_whitespace())
}

/// A spreadsheet puts a cell in quotes if it has a line break.
fn lines_of_row(lines: &[&str]) -> usize {
    let is_open = |line: &str| line.matches('"').count() % 2 == 1;
    let opens = is_open(lines[0]) && ["\t\"", ",\"", ";\""].iter().any(|it| lines[0].contains(it));
    let closing = lines.iter().take(MAX_CELL_LINES).skip(1).position(|line| is_open(line));
    let closes = |&at: &usize| !lines[at + 1].split('"').next().unwrap_or_default().contains('\t');
    closing.filter(|at| opens && closes(at)).map_or(1, |at| at + 2)
}

impl Row {
    fn read(line: usize, text: &str) -> Option<Self> {
        let whole = text.trim();
        let text = without_marker(whole);
        let mut is_item = text != whole;
        let (mut cells, separator) = split(text);
        let is_index = |cell: &str| is_number(cell.trim_end_matches(['.', ')']));
        if cells.len() > 1 && is_index(cells[0].trim()) && !is_sign(cells[1]) {
            is_item = true;
            cells.remove(0);
        }
        // An equation may have a column for each number and sign, or one for its result.
        let pieces = cells.iter().take_while(|it| is_number(it.trim()) || is_sign(it)).count();
        let mut first =
            tidy(&cells.drain(..pieces.max(1).min(cells.len())).collect::<Vec<_>>().join(" "));
        if lacks_result(&first) {
            let signs = usize::from(cells.first().is_some_and(|it| it.trim() == "="));
            if let Some(result) = cells.get(signs).map(|it| tidy(it)).filter(|it| is_number(it)) {
                first = format!("{} = {result}", first.trim_end_matches(['=', ' ']));
                cells.drain(..=signs);
            }
        }
        let clue = match separator {
            Separator::Comma(comma)
                if cells.first().is_some_and(|it| !it.trim().starts_with('"')) =>
            {
                Some(tidy(&cells.join(&comma.to_string())))
            }
            _ => cells.first().map(|cell| tidy(cell)),
        };
        let cells = Vec::from_iter([first].into_iter().chain(cells.into_iter().map(tidy)));
        // A ruled line has no letter or digit.
        (!cells[0].is_empty() && text.contains(char::is_alphanumeric)).then(|| Self {
            line,
            is_item,
            cells,
            clue: clue.filter(|clue| !clue.is_empty()),
            is_clue_certain: separator == Separator::Dash,
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Separator {
    Tab,
    Comma(char),
    Dash,
}

/// By tabs if it has any, or else by whatever comes first.
fn split(text: &str) -> (Vec<&str>, Separator) {
    let cells = |by: char| {
        let (are_paired, mut is_quoted) = (text.matches('"').count().is_multiple_of(2), false);
        let ends_cell = |symbol| {
            is_quoted ^= are_paired && symbol == '"';
            symbol == by && !is_quoted
        };
        Vec::from_iter(text.split(ends_cell).filter(|cell| !tidy(cell).is_empty()))
    };
    if text.contains('\t') {
        return (cells('\t'), Separator::Tab);
    }
    let dashes = DASHES.iter().flat_map(|dash| text.match_indices(dash));
    // In `15 - 6` it is a minus, so a dash counts only beside a word.
    let is_word =
        |text: &str| text.split(|it: char| !it.is_alphabetic()).any(|it| it.chars().count() > 1);
    let sets_off = |&(at, dash): &(usize, &str)| {
        let after = &text[at + dash.len()..];
        let ends = DASHES.iter().filter_map(|dash| after.find(dash)).chain(after.find(COMMAS));
        let next = ends.min().unwrap_or(after.len());
        is_word(&text[..at]) || is_word(&after[..next])
    };
    let comma = text.char_indices().find(|(_, symbol)| COMMAS.contains(symbol));
    let dash = dashes.filter(sets_off).min().filter(|dash| comma.is_none_or(|it| dash.0 < it.0));
    // A mail or a PDF has spaces where the tabs were.
    let gap =
        text.find("  ").filter(|&at| is_word(&text[..at]) && comma.is_none_or(|it| at < it.0));
    match (dash, comma) {
        (None, _) if gap.is_some() => {
            (text.split("  ").filter(|cell| !cell.trim().is_empty()).collect(), Separator::Tab)
        }
        (Some((at, dash)), _) => {
            let clue = &text[at + dash.len()..];
            let clue = clue.strip_suffix(')').filter(|_| dash == " (").unwrap_or(clue);
            (vec![&text[..at], clue], Separator::Dash)
        }
        (None, Some((_, ','))) if has_decimals(&cells(',')) => (vec![text], Separator::Tab),
        (None, Some((_, comma))) => (cells(comma), Separator::Comma(comma)),
        (None, None) => (vec![text], Separator::Tab),
    }
}

/// `1,5+2,5=4` is one equation, while `1+5=6,2+5=7` is two, and `7x8,56` has its result.
fn has_decimals(cells: &[&str]) -> bool {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let is_whole = |cell: &str| looks_like_one(cell.split('=').next().unwrap_or_default());
    cells.windows(2).any(|two| {
        let is_cut = two[0].ends_with(is_digit) && two[1].starts_with(is_digit);
        let has_result = lacks_result(two[0]) && is_number(two[1].trim());
        is_cut && !(is_whole(two[0]) && is_whole(two[1])) && !has_result
    })
}

/// Drops a list's `1.`, `1)`, `(1)`, `a)` or bullet.
fn without_marker(text: &str) -> &str {
    let starts_with_space = |rest: &str| rest.starts_with(char::is_whitespace);
    let starts_with_word = |rest: &str| {
        rest.trim_start().chars().take(2).filter(|symbol| symbol.is_alphabetic()).count() == 2
    };
    if let Some(rest) = text.strip_prefix(BULLETS) {
        // `-3+5` has a negative number, and is to be told so.
        let is_bullet = starts_with_space(rest) || starts_with_word(rest) || text.starts_with('•');
        return if is_bullet { rest.trim_start() } else { text };
    }
    let marked = text
        .strip_prefix(['(', '#', 'Q'])
        .filter(|rest| !rest.starts_with([')', '.']))
        .unwrap_or(text);
    let after_number = marked.trim_start_matches(|it: char| it.is_ascii_digit());
    let is_number = after_number.len() < marked.len();
    let after_letter = || marked.strip_prefix(char::is_alphabetic);
    let Some(rest) = is_number.then_some(after_number).or_else(after_letter) else { return text };
    let item = match (rest.strip_prefix(')').or(rest.strip_prefix(".)")), rest.strip_prefix('.')) {
        (Some(item), _) => Some(item),
        // `1.5+2` has a decimal point.
        (_, Some(item)) => {
            Some(item).filter(|it| starts_with_space(it) || starts_with_word(it) || it.is_empty())
        }
        _ => Some(rest.trim_start_matches([' ', '-', '–', ':']))
            .filter(|item| is_number && item.len() < rest.len() && starts_with_word(item)),
    };
    item.map_or(text, str::trim_start)
}

/// Without the quotes that a spreadsheet adds, and with single spaces.
fn tidy(cell: &str) -> String {
    let cell = Vec::from_iter(cell.split_whitespace()).join(" ");
    let inside = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    match inside.filter(|inside| !inside.replace("\"\"", "").contains('"')) {
        Some(inside) => inside.replace("\"\"", "\"").trim().into(),
        None => cell,
    }
}
