//! Typing a row.

use serde::{Deserialize, Serialize};

use super::symbol_for_key;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Key {
    /// As a keyboard gives it.
    Symbol(char),
    Backspace,
    Enter,
    Left,
    Right,
    /// A press on a tile of the row.
    Tile(usize),
}

/// What a key did to the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Typed(char),
    Erased(char),
    /// `=` was typed on the wrong tile. `tile` counts from 1.
    EqualsBelongs {
        tile: usize,
    },
}

/// The row that is being typed, and its cursor.
///
/// ```
/// use mikla_core::numble::{Draft, Key};
///
/// let mut draft = Draft::new(&[None, None, None, Some('='), None]);
/// draft.press(Key::Tile(4));
/// "92+7".chars().for_each(|symbol| _ = draft.press(Key::Symbol(symbol)));
/// assert_eq!(draft.text().as_deref(), Some("2+7=9"));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    tiles: Vec<Option<char>>,
    /// The tiles that can be typed in.
    free: Vec<usize>,
    /// `None` once the last blank is filled.
    cursor: Option<usize>,
}

impl Draft {
    pub fn new(given: &[Option<char>]) -> Self {
        let free = Vec::from_iter((0..given.len()).filter(|&tile| given[tile].is_none()));
        Self { tiles: given.into(), cursor: free.first().copied(), free }
    }

    /// The row that [`typed`](Self::typed) gave, with the cursor on its first blank.
    pub(crate) fn restore(given: &[Option<char>], typed: &str) -> Self {
        let mut draft = Self::new(given);
        for (tile, symbol) in draft.tiles.iter_mut().zip(typed.chars()) {
            *tile = tile.or(symbol_for_key(symbol));
        }
        draft.cursor = draft.tiles.iter().position(Option::is_none);
        draft
    }

    /// Its tiles, with `_` for a blank. Empty while nothing is typed.
    pub(crate) fn typed(&self) -> String {
        let tiles = self.tiles.iter().filter(|_| !self.is_untouched());
        tiles.map(|tile| tile.unwrap_or('_')).collect()
    }

    /// Enter is for whoever marks the row, and does nothing here.
    pub fn press(&mut self, key: Key) -> Option<Edit> {
        match key {
            Key::Symbol(key) => {
                let symbol = symbol_for_key(key)?;
                if let Some(power) = self.finish_power(symbol) {
                    return Some(Edit::Typed(power));
                }
                if self.put(symbol) {
                    return Some(Edit::Typed(symbol));
                }
                let tile = 1 + self.equals_elsewhere().filter(|_| symbol == '=')?;
                return Some(Edit::EqualsBelongs { tile });
            }
            Key::Backspace => return self.erase().map(Edit::Erased),
            Key::Left | Key::Right => self.step(key == Key::Right),
            Key::Tile(tile) => self.move_to(tile),
            Key::Enter => {}
        }
        None
    }

    /// `^` gives a square, which a 2 after it keeps and a 3 makes a cube. No digit can follow a power.
    fn finish_power(&mut self, digit: char) -> Option<char> {
        let power = [('2', '²'), ('3', '³')].into_iter().find(|it| it.0 == digit)?.1;
        let before = self.cursor.unwrap_or(self.tiles.len()).checked_sub(1)?;
        self.tiles[before].as_mut().filter(|tile| **tile == '²').map(|tile| *tile = power)?;
        Some(power)
    }

    /// Writes over the cursor's tile, and moves on to the next blank, round the end. False if it was not
    /// taken.
    fn put(&mut self, symbol: char) -> bool {
        let Some(cursor) = self.cursor.filter(|_| symbol != '=' || self.given_equals().is_none())
        else {
            return false;
        };
        self.tiles[cursor] = Some(symbol);
        self.cursor =
            (cursor..self.tiles.len()).chain(0..cursor).find(|&tile| self.tiles[tile].is_none());
        true
    }

    /// Clears the cursor's tile, or else the nearest that is filled before it, round the start.
    fn erase(&mut self) -> Option<char> {
        let from = self.cursor.unwrap_or(self.tiles.len());
        let filled = || self.free.iter().copied().filter(|&tile| self.tiles[tile].is_some());
        let tile = filled().rfind(|&tile| tile <= from).or_else(|| filled().next_back())?;
        self.cursor = Some(tile);
        self.tiles[tile].take()
    }

    /// A tile that is given takes no cursor.
    fn move_to(&mut self, tile: usize) {
        self.cursor = self.free.contains(&tile).then_some(tile).or(self.cursor);
    }

    fn step(&mut self, is_forward: bool) {
        let (mut free, from) = (self.free.iter().copied(), self.cursor.unwrap_or(self.tiles.len()));
        let next = if is_forward {
            free.find(|&tile| tile > from)
        } else {
            free.rfind(|&tile| tile < from)
        };
        self.cursor = next.or(self.cursor);
    }

    /// `None` while it has a blank.
    pub fn text(&self) -> Option<String> {
        self.tiles.iter().copied().collect()
    }

    pub fn tiles(&self) -> &[Option<char>] {
        &self.tiles
    }

    pub fn cursor(&self) -> Option<usize> {
        self.cursor
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.free.iter().all(|&tile| self.tiles[tile].is_none())
    }

    /// Where the given `=` is, unless the typing has just reached it.
    fn equals_elsewhere(&self) -> Option<usize> {
        let after = |&at: &usize| self.free.iter().copied().find(|&tile| tile > at);
        self.given_equals().filter(|at| after(at) != self.cursor)
    }

    fn given_equals(&self) -> Option<usize> {
        (0..self.tiles.len()).find(|tile| !self.free.contains(tile))
    }
}

#[cfg(test)]
mod tests {
    use super::{Draft, Key};

    #[test]
    fn a_power_is_typed_as_itself_or_with_a_caret() {
        for keys in ["3²+2³=17", "3^2+2^3=17", "3^+2^3=17"] {
            let mut draft = Draft::new(&[None; 8]);
            keys.chars().for_each(|key| _ = draft.press(Key::Symbol(key)));
            assert_eq!(draft.text().as_deref(), Some("3²+2³=17"), "{keys}");
        }
    }

    /// `<` and `>` are the arrows, `x` erases, and a letter from `a` taps that tile.
    #[test]
    fn known_symbols_can_be_filled_in_first() {
        for (keys, row, cursor) in [
            ("12+7", "12+7=__", Some(5)),
            ("12+7=19", "12+7=19", None),
            ("12+7199", "12+7=19", None),
            (">>+>>9", "__+_=_9", Some(0)),
            ("g9c+a12", "12+_=_9", Some(3)),
            ("12+719b3", "13+7=19", None),
            ("12+719<<<x", "12+_=19", Some(3)),
            ("12+7x", "12+_=__", Some(3)),
            ("g9x", "____=__", Some(6)),
            ("e<<", "____=__", Some(0)),
        ] {
            let mut draft = Draft::new(&[None, None, None, None, Some('='), None, None]);
            keys.chars().for_each(|key| match key {
                '<' | '>' => draft.step(key == '>'),
                'x' => drop(draft.erase()),
                'a'..='g' => draft.move_to(key as usize - 'a' as usize),
                _ => drop(draft.put(key)),
            });
            let shown = String::from_iter(draft.tiles().iter().map(|tile| tile.unwrap_or('_')));
            assert_eq!((shown.as_str(), draft.cursor()), (row, cursor), "{keys}");
        }
    }
}
