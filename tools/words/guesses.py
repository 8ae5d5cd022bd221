"""List the real words of five letters, which a daily word takes as guesses."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from affixes import Affixes
from dictionary import Entry
from latvian import is_playable
from scowl import read_scowl

LENGTH = 5
# Size 80 has the word games' dictionaries.
SIZES = (10, 20, 35, 40, 50, 55, 60, 70, 80)
# This one files names and misspellings as words, such as "exxon" and "wierd".
RAREST_SIZE = 95

_ENGLISH_GUESS = re.compile(f"[a-z]{{{LENGTH}}}")
_ACCENT = re.compile("[\u0300-\u036f]")


def english(scowl: Path, sizes: Iterable[int] = SIZES) -> set[str]:
    """Return SCOWL's words in every spelling, as typed: "cafés" is "cafes"."""
    words = (
        _ACCENT.sub("", unicodedata.normalize("NFD", word))
        for word in read_scowl(scowl, sizes, spelling="*")
    )
    return set(filter(_ENGLISH_GUESS.fullmatch, words))


def latvian(entries: Iterable[Entry], affixes: Affixes) -> set[str]:
    """Return every form of the entries, but for names and abbreviations."""
    return {
        form
        for entry in entries
        if not entry.is_name_or_abbreviation
        for form in chain(
            affixes.forms(entry.word, entry.flags),
            affixes.prefixed_forms(entry.word, entry.flags),
        )
        if len(form) == LENGTH and is_playable(form)
    }
