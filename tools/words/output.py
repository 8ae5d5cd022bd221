"""Split the answers by length, and write the lists out."""

from collections.abc import Iterable, Mapping, Set
from pathlib import Path

from latvian import MINIMUMS


def by_length(words: Set[str]) -> dict[int, list[str]]:
    """Return the words of each game length."""
    return {
        length: [word for word in words if len(word) == length] for length in MINIMUMS
    }


def shortfalls(
    lists: Mapping[int, list[str]], minimums: Mapping[int, int]
) -> list[str]:
    """Describe each list that is under its minimum."""
    return [
        f"{length} letters: {len(words)} words, under the minimum of {minimums[length]}"
        for length, words in lists.items()
        if len(words) < minimums[length]
    ]


def write_words(words: Iterable[str], path: Path) -> None:
    """Write one word a line, by code point, which no locale can change."""
    path.parent.mkdir(parents=True, exist_ok=True)
    text = "".join(f"{word}\n" for word in sorted(words))
    path.write_text(text, encoding="utf-8", newline="\n")
