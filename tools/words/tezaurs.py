"""Read the headwords of a Tēzaurs word list.

The published list has nine tab-separated columns, of which the first is the
headword and the second its homonym number. A copy from a spreadsheet, or the
first column alone, is read too.
"""

import csv
import re
from pathlib import Path

from textfile import InputError, line_error, read_lines

_SEPARATORS = "\t;,"
# Spreadsheets may write the number 1 as 1.0 or 1,00.
_HOMONYM_NUMBER = re.compile(r"\d+([.,]0+)?")
_DAMAGE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffd]")
_EXCEL_HINT = re.compile(r"sep=.", re.IGNORECASE)


def read_headwords(path: Path) -> set[str]:
    """Return the headwords with their case kept: a name vouches for no noun."""
    lines = [(number, line) for number, line in read_lines(path) if _has_data(line)]
    separator = _separator([line for _, line in lines])
    headwords = set()
    for position, (number, line) in enumerate(lines):
        try:
            cells = _cells(line, separator or "\t")
            if separator is None:
                headwords.add(_lone_headword(cells))
            elif position > 0 or not _is_header(cells):
                headwords.add(_headword(cells))
        except (ValueError, csv.Error) as error:
            raise line_error(path, number, f"{error}: {line[:60]!r}") from error
    if not headwords:
        raise InputError(f"{path} holds no headwords")
    return headwords


def _has_data(line: str) -> bool:
    text = line.strip()
    # A spreadsheet saves an empty row as bare separators.
    if not text.strip(_SEPARATORS + ' "'):
        return False
    return not text.startswith("#") and not _EXCEL_HINT.fullmatch(text)


def _separator(lines: list[str]) -> str | None:
    """Return the separator that most lines have, or None for a single column."""
    for separator in _SEPARATORS:
        if sum(separator in line for line in lines) * 2 >= len(lines):
            return separator
    return None


def _cells(line: str, separator: str) -> list[str]:
    if _DAMAGE.search(line):
        raise ValueError("damaged or binary text")
    # One line at a time, so that a stray quote cannot swallow the rows after it.
    reader = csv.reader(
        [line.strip(" ")], delimiter=separator, skipinitialspace=True, strict=True
    )
    return [cell.strip() for cell in next(reader)]


def _is_header(cells: list[str]) -> bool:
    # A first row with a number or NULL in it is data, even if it is broken.
    return not any(_HOMONYM_NUMBER.fullmatch(cell) or cell == "NULL" for cell in cells)


def _headword(cells: list[str]) -> str:
    if cells[0] in ("", "NULL"):
        raise ValueError("no headword in the first column")
    if len(cells) < 2 or not _HOMONYM_NUMBER.fullmatch(cells[1]):
        raise ValueError("expected a headword, then a homonym number")
    return cells[0]


def _lone_headword(cells: list[str]) -> str:
    # Phrases are headwords, but a number after a space is a second column.
    if any(cells[1:]) or re.search(r"[\s|;,]\d", cells[0]):
        raise ValueError("expected one word a line, or tabs between columns throughout")
    return cells[0]
