"""Read the entries of the hunspell-lv dictionary."""

import re
from dataclasses import dataclass
from pathlib import Path

from affixes import NEEDS_AFFIX
from textfile import read_lines

_VULGAR = "}"
# As in Hunspell, a space alone does not end the flags: "bīt/{gib*+ -" has one.
_FIELD_START = re.compile(r"\s+(?=\w\w:)")
_NOUN_OR_ADJECTIVE = re.compile(r"lietv[1-6][rd]|lietv0i|īpv1i")
_VERB = re.compile(r"darbv?\d\d[ta]")


@dataclass(frozen=True)
class Entry:
    """One line of the dictionary, such as `ābols/OoPp po:lietv1r`."""

    word: str
    flags: str
    tag: str

    @property
    def is_verb(self) -> bool:
        return _VERB.fullmatch(self.tag) is not None

    @property
    def is_lemma(self) -> bool:
        """Tell whether this is the dictionary form of a noun, adjective or verb."""
        if self.is_verb:
            # Such a verb is only a stem for its reflexive forms.
            return NEEDS_AFFIX not in self.flags
        return _NOUN_OR_ADJECTIVE.fullmatch(self.tag) is not None

    @property
    def is_name_or_abbreviation(self) -> bool:
        return not self.word.islower() or self.tag == "abrev"

    @property
    def is_vulgar(self) -> bool:
        return _VULGAR in self.flags


def read_entries(path: Path) -> list[Entry]:
    """Return every entry of a .dic file, names and irregular forms included."""
    entries = []
    # The first line is the number of entries.
    for _, line in read_lines(path)[1:]:
        if line.strip():
            head, *fields = _FIELD_START.split(line.strip())
            word, _, flags = head.partition("/")
            tags = (field[3:] for field in fields if field.startswith("po:"))
            entries.append(Entry(word, flags, next(tags, "")))
    return entries
