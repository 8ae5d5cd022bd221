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
# SCOWL has "walkings" and the like too, so such a form must be in use to count.
MIN_DERIVED_ZIPF = 2.0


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


def looks_inflected(word: str, known: Set[str]) -> bool:
    """Tell whether a word is spelled as another one with a regular ending."""
    suffixes = ["es", "ed", "ing", "ly"] + ([] if word.endswith("ss") else ["s"])
    # "later" has "latest" beside it, and "baker" has no "bakest".
    if word.endswith("er") and word[:-2] + "est" in known:
        suffixes.append("er")
    if word.endswith("est") and word[:-3] + "er" in known:
        suffixes.append("est")
    made_from = (stem for suffix in suffixes for stem in stems(word, suffix))
    return any(len(stem) > 2 and stem in known for stem in made_from)


def stands_alone(word: str, known: Set[str], frequencies: Mapping[str, float]) -> bool:
    """Tell whether a word that looks inflected is one in its own right.

    An inflection takes no further ending, but there are "mornings" and "earlier".
    """
    if word.endswith("s"):
        return False
    if word.endswith("ly"):
        return any(word[:-1] + end in known for end in ("ies", "ier", "iness"))
    longer = [word + end for end in ("s", "ly", "ness") if word + end in known]
    if any(zipf(frequencies.get(form, 0)) >= MIN_DERIVED_ZIPF for form in longer):
        return True
    # SCOWL gives only nouns a possessive, which shows those that have no plural.
    if word.endswith("ing"):
        return word + "'s" in known and word + "s" not in known
    # "skilled" is no verb's past, since there is no "skilling".
    if word.endswith("ed"):
        verbs = (word[:-2], word[:-1], word.removesuffix("ied") + "y")
        return not any(verb + "ing" in known for verb in verbs)
    return False


def select(
    scowl: Path, frequencies: Mapping[str, float], allowed: Set[str], blocked: Set[str]
) -> set[str]:
    """Return the common base forms and the allowed words, less the blocked ones."""
    known = read_scowl(scowl, STEM_SIZES)
    common = {
        word
        for word in read_scowl(scowl, EVERYDAY_SIZES)
        if is_playable(word)
        and zipf(frequencies.get(word, 0)) >= MIN_ZIPF[len(word)]
        and (not looks_inflected(word, known) or stands_alone(word, known, frequencies))
    }
    return (common | allowed) - blocked
