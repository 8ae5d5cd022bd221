"""Turn the frequencies of word forms into frequencies of dictionary words."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from affixes import Affixes
from dictionary import Entry
from textfile import InputError


@dataclass(frozen=True)
class Usage:
    """How common a word is, in Zipf units; minus infinity means never seen."""

    form: float  # the dictionary form alone, whichever word it stood for
    own: float  # the forms that no other word produces
    family: float  # its own forms, and its part of the shared ones


def zipf(frequency: float) -> float:
    """Return log10 of the uses per billion words."""
    if frequency == 0:
        return -math.inf
    # Rounded, so that a last-bit difference between machines crosses no threshold.
    return round(math.log10(frequency) + 9, 6)


def load_wordfreq(language: str) -> dict[str, float]:
    """Return a language's forms, each with its share of running text."""
    try:
        # Imported late, so that the tests and --help work without it.
        import wordfreq
    except ImportError as error:
        raise InputError(
            "wordfreq is missing: pip install -r tools/words/requirements.txt"
        ) from error
    return dict(wordfreq.get_frequency_dict(language))


def measure(
    entries: Iterable[Entry], affixes: Affixes, frequencies: Mapping[str, float]
) -> dict[str, Usage]:
    """Return the usage of every word that has a form in `frequencies`."""
    owners = _owners(entries, affixes, frequencies)
    own: dict[str, float] = defaultdict(float)
    for form, words in owners.items():
        if len(words) == 1:
            own[words[0]] += frequencies[form]

    family: dict[str, float] = defaultdict(float)
    for form, words in owners.items():
        total = sum(own[word] for word in words)
        for word in words:
            share = own[word] / total if total else 1 / len(words)
            family[word] += frequencies[form] * share

    return {
        word: Usage(zipf(frequencies.get(word, 0)), zipf(own[word]), zipf(frequency))
        for word, frequency in family.items()
    }


def _owners(
    entries: Iterable[Entry], affixes: Affixes, frequencies: Mapping[str, float]
) -> dict[str, list[str]]:
    """Map each known form to the words that produce it; homonyms count as one."""
    owners: dict[str, list[str]] = defaultdict(list)
    for entry in entries:
        # wordfreq is lower-cased, so a name competes with the word it resembles.
        for form in affixes.forms(entry.word.lower(), entry.flags):
            if form in frequencies and entry.word not in owners[form]:
                owners[form].append(entry.word)
    return owners
