"""Read SCOWL's lists. A file holds the words that its size adds to the smaller ones."""

from collections.abc import Iterable
from pathlib import Path

from textfile import InputError


def read_scowl(
    folder: Path, sizes: Iterable[int], spelling: str = "english"
) -> set[str]:
    """Return the words of these sizes, without the names and abbreviations.

    The spelling "english" is what all countries share, and "*" is every spelling.
    """
    words: set[str] = set()
    for size in sizes:
        shared = folder / f"english-words.{size}"
        if not shared.is_file():
            raise InputError(f"{shared} is missing: install scowl, or give --scowl")
        for path in folder.glob(f"{spelling}-words.{size}"):
            words.update(path.read_text("utf-8").split())
    return words
