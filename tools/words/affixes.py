"""Expand a word with the rules of a Hunspell affix file."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from textfile import line_error, read_lines

# The flags as lv_LV.aff declares them.
NEEDS_AFFIX = "{"
CIRCUMFIX = "|"

_CONDITION_LETTER = re.compile(r"\[[^\]]+\]|.")


@dataclass(frozen=True)
class Rule:
    """Replace `strip` by `add`; the result takes the suffixes of `flags`."""

    strip: str
    add: str
    flags: str
    condition: re.Pattern[str]


@dataclass(frozen=True)
class Prefix:
    """Put `add` before a word; half a circumfix goes only with the other half."""

    flag: str
    add: str
    is_circumfix: bool


class Affixes:
    """The rules of one affix file."""

    def __init__(self, path: Path) -> None:
        self._rules: dict[str, list[Rule]] = defaultdict(list)
        self._prefixes: list[Prefix] = []
        # How many letters from the end of a word each flag's rules can see.
        self._reach: dict[str, int] = defaultdict(int)
        self._by_ending: dict[tuple[str, str], list[Rule]] = {}
        for number, line in read_lines(path):
            fields = line.split()
            # A four-field line only heads a group of rules.
            if len(fields) < 5:
                continue
            try:
                if fields[0] == "SFX":
                    self._add_suffix(*fields[1:5])
                elif fields[0] == "PFX":
                    self._add_prefix(*fields[1:5])
            except re.error as error:
                raise line_error(path, number, f"bad condition: {error}") from error
            except ValueError as error:
                raise line_error(path, number, str(error)) from error

    def forms(self, word: str, flags: str) -> Iterator[str]:
        """Yield the word and its forms with one or two suffixes, with repeats."""
        for form, gathered, last in self._suffixed(word, flags):
            if NEEDS_AFFIX not in last and CIRCUMFIX not in gathered:
                yield form

    def prefixed_forms(self, word: str, flags: str) -> Iterator[str]:
        """Yield the forms with a prefix and up to two suffixes, with repeats."""
        for form, gathered, _ in self._suffixed(word, flags):
            for prefix in self._prefixes:
                is_paired = prefix.is_circumfix == (CIRCUMFIX in gathered)
                if prefix.flag in gathered and is_paired:
                    yield prefix.add + form

    def _suffixed(self, word: str, flags: str) -> Iterator[tuple[str, str, str]]:
        """Yield each stem and form, the flags of all its parts, and of its last."""
        yield word, flags, flags
        for form, first in self._apply(word, flags):
            yield form, flags + first, first
            for longer, second in self._apply(form, first):
                yield longer, flags + first + second, second

    def _add_prefix(self, flag: str, strip: str, affix: str, condition: str) -> None:
        # lv_LV.aff has no such prefix, and ignoring one would invent words.
        if (strip, condition) != ("0", "."):
            raise ValueError("a prefix that strips or has a condition is not supported")
        add, _, flags = affix.partition("/")
        self._prefixes.append(Prefix(flag, add, CIRCUMFIX in flags))

    def _add_suffix(self, flag: str, strip: str, affix: str, condition: str) -> None:
        add, _, flags = affix.partition("/")
        rule = Rule(_letters(strip), _letters(add), flags, re.compile(condition + "$"))
        self._rules[flag].append(rule)
        seen = len(_CONDITION_LETTER.findall(condition))
        self._reach[flag] = max(self._reach[flag], seen, len(rule.strip))

    def _apply(self, word: str, flags: str) -> Iterator[tuple[str, str]]:
        for flag in flags:
            if flag in self._rules:
                for rule in self._matching(flag, word[-self._reach[flag] :]):
                    yield word.removesuffix(rule.strip) + rule.add, rule.flags

    def _matching(self, flag: str, ending: str) -> list[Rule]:
        # Endings repeat so often that caching them saves most of the matching.
        if (flag, ending) not in self._by_ending:
            self._by_ending[flag, ending] = [
                rule
                for rule in self._rules[flag]
                if ending.endswith(rule.strip) and rule.condition.search(ending)
            ]
        return self._by_ending[flag, ending]


def _letters(field: str) -> str:
    return "" if field == "0" else field
