"""Decide which dictionary entries become answers."""

import math
from collections.abc import Iterable, Mapping, Set

from dictionary import Entry
from frequency import Usage
from latvian import is_playable

MIN_ZIPF = 3.0
# A form much commoner than its family owes that to some other word.
MAX_FORM_EXCESS = 0.7


def candidates(entries: Iterable[Entry]) -> list[Entry]:
    """Return the entries that could be answers, however rare."""
    return [
        entry
        for entry in entries
        if is_playable(entry.word) and entry.is_lemma and not entry.is_vulgar
    ]


def is_common(entry: Entry, usage: Usage) -> bool:
    """Tell whether frequency alone earns an entry its place."""
    if usage.form == -math.inf:
        return not entry.is_verb and usage.own >= MIN_ZIPF
    return usage.family >= MIN_ZIPF and usage.form - usage.family <= MAX_FORM_EXCESS


def select(
    entries: Iterable[Entry],
    usages: Mapping[str, Usage],
    allowed: Set[str],
    blocked: Set[str],
) -> set[str]:
    """Return the candidates that are common or allowed, and not blocked."""
    return {
        entry.word
        for entry in candidates(entries)
        if entry.word not in blocked
        and (
            entry.word in allowed
            or (entry.word in usages and is_common(entry, usages[entry.word]))
        )
    }
