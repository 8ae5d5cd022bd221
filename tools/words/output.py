"""Split the answers by length and write them out."""

from collections.abc import Mapping, Set
from pathlib import Path

from latvian import MINIMUMS


def by_length(words: Set[str]) -> dict[int, list[str]]:
    """Sort by code point, which no locale can change."""
    return {
        length: sorted(word for word in words if len(word) == length)
        for length in MINIMUMS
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


def write_lists(lists: Mapping[int, list[str]], folder: Path) -> None:
    """Write 5.txt, 7.txt and 9.txt."""
    folder.mkdir(parents=True, exist_ok=True)
    for length, words in lists.items():
        text = "".join(f"{word}\n" for word in words)
        (folder / f"{length}.txt").write_text(text, encoding="utf-8", newline="\n")
