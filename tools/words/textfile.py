"""Read a text file as editors and spreadsheets save it."""

import codecs
import re
import unicodedata
from pathlib import Path

# Not str.splitlines: it also breaks at characters that editors do not count.
_LINE_END = re.compile(r"\r\n|\r|\n")


class InputError(Exception):
    """A problem with an input, worded for the person who runs the build."""


def line_error(path: Path, number: int, problem: str) -> InputError:
    """Make an error that names its file and line."""
    return InputError(f"{path}, line {number}: {problem}")


def read_lines(path: Path) -> list[tuple[int, str]]:
    """Return the lines of a UTF-8 or UTF-16 file in NFC, numbered from 1."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        number = len(_LINE_END.split(data[: error.start].decode(encoding)))
        problem = f"not {encoding.upper()} text; save the file as UTF-8 text"
        raise line_error(path, number, problem) from error
    # Files that were joined together have byte-order marks in the middle too.
    text = unicodedata.normalize("NFC", text.replace("\ufeff", ""))
    return list(enumerate(_LINE_END.split(text), start=1))


def _encoding(data: bytes) -> str:
    if data.startswith(codecs.BOM_UTF16_LE):
        return "utf-16-le"
    if data.startswith(codecs.BOM_UTF16_BE):
        return "utf-16-be"
    # Without a mark, UTF-16 shows in the zero halves of its ASCII characters.
    for encoding, halves in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if halves.count(0) > len(halves) / 2:
            return encoding
    return "utf-8"
