"""Read the block lists and the allow lists."""

from collections.abc import Callable, Iterator, Set
from pathlib import Path

import english
from latvian import is_playable
from textfile import line_error, read_lines


def read_blocked(path: Path, is_word: Callable[[str], bool] = is_playable) -> set[str]:
    """Return the blocked words. They need not be in the dictionary."""
    return {word for _, word in _words(path, is_word)}


def read_allowed(path: Path, lemmas: Set[str], blocked: Set[str]) -> set[str]:
    """Return the allowed words, each of which must be a lemma and not blocked."""
    allowed = set()
    for number, word in _words(path, is_playable):
        if word not in lemmas:
            problem = f"{word!r} is not a noun, adjective or verb lemma of hunspell-lv"
            raise line_error(path, number, problem)
        if word in blocked:
            raise line_error(path, number, f"{word!r} is on the block list too")
        allowed.add(word)
    return allowed


def read_scowl_words(path: Path, known: Set[str]) -> set[str]:
    """Return the words of an English list, each of which must be in `known`."""
    words = set()
    for number, word in _words(path, english.is_playable):
        if word not in known:
            problem = f"{word!r} is blocked, or not in SCOWL at this list's sizes"
            raise line_error(path, number, problem)
        words.add(word)
    return words


def _words(path: Path, is_word: Callable[[str], bool]) -> Iterator[tuple[int, str]]:
    for number, line in read_lines(path):
        word = line.strip()
        if not word or word.startswith("#"):
            continue
        # Such a line could never match, so a typo would let a blocked word through.
        if not is_word(word):
            problem = f"{word!r} is not one word of 5, 7 or 9 playable small letters"
            raise line_error(path, number, problem)
        yield number, word
