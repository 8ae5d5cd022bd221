"""Expand a word with the suffix rules of a Hunspell affix file."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from textfile import line_error, read_lines

# The flags as lv_LV.aff declares them.
NEEDS_AFFIX = "{"
NEEDS_PREFIX = "|"

_CONDITION_LETTER = re.compile(r"\[[^\]]+\]|.")


@dataclass(frozen=True)
class Rule:
    """Replace `strip` by `add`; the result takes the suffixes of `flags`."""

    strip: str
    add: str
    flags: str
    condition: re.Pattern[str]


class Suffixes:
    """The suffix rules of one affix file."""

    def __init__(self, path: Path) -> None:
        self._rules: dict[str, list[Rule]] = defaultdict(list)
        # How many letters from the end of a word each flag's rules can see.
        self._reach: dict[str, int] = defaultdict(int)
        self._by_ending: dict[tuple[str, str], list[Rule]] = {}
        for number, line in read_lines(path):
            fields = line.split()
            # A four-field SFX line only heads a group of rules.
            if len(fields) < 5 or fields[0] != "SFX":
                continue
            try:
                self._add(*fields[1:5])
            except re.error as error:
                raise line_error(path, number, f"bad condition: {error}") from error

    def forms(self, word: str, flags: str) -> Iterator[str]:
        """Yield the word and its forms with one or two suffixes, with repeats."""
        if _stands_alone(flags):
            yield word
        for form, form_flags in self._apply(word, flags):
            if NEEDS_PREFIX in form_flags:
                continue
            if _stands_alone(form_flags):
                yield form
            for longer, longer_flags in self._apply(form, form_flags):
                if _stands_alone(longer_flags):
                    yield longer

    def _add(self, flag: str, strip: str, affix: str, condition: str) -> None:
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


def _stands_alone(flags: str) -> bool:
    return NEEDS_AFFIX not in flags and NEEDS_PREFIX not in flags
