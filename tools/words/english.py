"""Choose the English answers from SCOWL and wordfreq."""

from collections.abc import Iterator, Mapping, Set
from pathlib import Path

from frequency import zipf
from scowl import read_scowl

# SCOWL's sizes of everyday words. Its "english" lists are spelled alike everywhere.
EVERYDAY_SIZES = (10, 20, 35)
# A stem may be rarer than its inflection.
STEM_SIZES = (*EVERYDAY_SIZES, 40, 50)
MIN_ZIPF = {5: 3.0, 7: 3.0, 9: 2.8}
MINIMUMS = {5: 1000, 7: 1000, 9: 1000}


def is_playable(word: str) -> bool:
    """Tell whether a word has a game length and only the letters a to z."""
    return (
        len(word) in MINIMUMS and word.isascii() and word.isalpha() and word.islower()
    )


def stems(word: str, suffix: str) -> Iterator[str]:
    """Yield what `word` could be made from with `suffix`: walk, bake, stop or try."""
    if word.endswith(suffix):
        stem = word.removesuffix(suffix)
        yield stem
        if suffix[0] in "ei":
            yield stem + "e"
            if stem[-1] == stem[-2]:
                yield stem[:-1]
        if stem.endswith("i"):
            yield stem[:-1] + "y"


def is_inflected(word: str, known: Set[str]) -> bool:
    """Tell whether a word is a regular plural, verb form, comparative or adverb."""
    suffixes = ["es", "ed", "ing", "ly"] + ([] if word.endswith("ss") else ["s"])
    # "later" has "latest" beside it, and "baker" has no "bakest".
    if word.endswith("er") and word[:-2] + "est" in known:
        suffixes.append("er")
    if word.endswith("est") and word[:-3] + "er" in known:
        suffixes.append("est")
    made_from = (stem for suffix in suffixes for stem in stems(word, suffix))
    return any(len(stem) > 2 and stem in known for stem in made_from)


def select(
    scowl: Path, frequencies: Mapping[str, float], blocked: Set[str]
) -> set[str]:
    """Return the common base forms that are not blocked."""
    known = read_scowl(scowl, STEM_SIZES)
    return {
        word
        for word in read_scowl(scowl, EVERYDAY_SIZES) - blocked
        if is_playable(word)
        and zipf(frequencies.get(word, 0)) >= MIN_ZIPF[len(word)]
        and not is_inflected(word, known)
    }
