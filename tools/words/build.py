"""Build Lingo's answer and guess lists from hunspell-lv or SCOWL, and wordfreq."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

import english
import guesses
import latvian
from affixes import Affixes
from dictionary import read_entries
from frequency import load_wordfreq, measure
from labels import read_allowed, read_blocked, read_scowl_words
from output import by_length, shortfalls, write_words
from scowl import read_scowl
from selection import candidates, select
from textfile import InputError
from tezaurs import read_headwords

HERE = Path(__file__).resolve().parent


def parse_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--language",
        choices=["lv", "en"],
        default="lv",
        help="whose lists to build (default: %(default)s)",
    )
    parser.add_argument(
        "--scowl",
        type=Path,
        metavar="DIR",
        default=Path("/usr/share/dict/scowl"),
        help="folder with SCOWL's lists (default: %(default)s)",
    )
    parser.add_argument(
        "--tezaurs",
        type=Path,
        metavar="FILE",
        help="keep only the headwords of this Tēzaurs word list",
    )
    parser.add_argument(
        "--hunspell",
        type=Path,
        metavar="DIR",
        default=Path("/usr/share/hunspell"),
        help="folder with lv_LV.dic and lv_LV.aff (default: %(default)s)",
    )
    parser.add_argument(
        "--out",
        type=Path,
        metavar="DIR",
        help="folder to write the lists to (default: the language's in core/data)",
    )
    parser.add_argument(
        "--allow-short",
        action="store_true",
        help="write the lists even if one is under its minimum",
    )
    args = parser.parse_args(argv)
    if args.tezaurs and args.language != "lv":
        parser.error("--tezaurs is for Latvian")
    args.out = args.out or HERE.parents[1] / "core" / "data" / args.language
    return args


def choose_latvian(hunspell: Path) -> tuple[set[str], set[str]]:
    """Return the answers of every length, and the guesses."""
    dic = hunspell / "lv_LV.dic"
    if not dic.is_file():
        raise InputError(f"{dic} is missing: install hunspell-lv, or give --hunspell")
    entries = read_entries(dic)
    lemmas = {entry.word for entry in candidates(entries)}
    blocked = read_blocked(HERE / "block.txt")
    allowed = read_allowed(HERE / "allow.txt", lemmas, blocked)
    affixes = Affixes(hunspell / "lv_LV.aff")
    usages = measure(entries, affixes, load_wordfreq("lv"))
    return select(entries, usages, allowed, blocked), guesses.latvian(entries, affixes)


def choose_english(folder: Path) -> tuple[set[str], set[str]]:
    """Return the answers of every length, and the guesses."""
    blocked = read_blocked(HERE / "block-en.txt", english.is_playable)
    everyday = read_scowl(folder, english.EVERYDAY_SIZES)
    allowed = read_scowl_words(HERE / "allow-en.txt", everyday - blocked)
    answers = english.select(folder, load_wordfreq("en"), allowed, blocked)
    rarest = guesses.english(folder, [guesses.RAREST_SIZE])
    rare = read_scowl_words(HERE / "guesses-en.txt", rarest)
    return answers, guesses.english(folder) | rare


def build(args: argparse.Namespace) -> None:
    # Read first, so that a bad file is reported before the slow part.
    headwords = read_headwords(args.tezaurs) if args.tezaurs else None
    if args.language == "en":
        words, real_words = choose_english(args.scowl)
        minimums = english.MINIMUMS
    else:
        words, real_words = choose_latvian(args.hunspell)
        minimums = latvian.MINIMUMS
    if headwords is not None:
        print(f"{len(words & headwords)} of {len(words)} words are in {args.tezaurs}")
        words &= headwords

    lists = by_length(words)
    short = shortfalls(lists, minimums)
    for shortfall in short:
        print(shortfall, file=sys.stderr)
    if short and not args.allow_short:
        cause = "too few words"
        if headwords is not None:
            cause += f" (is {args.tezaurs} the whole Tēzaurs list?)"
        raise InputError(
            f"{cause}, so nothing was written. "
            "To see the short lists, add --allow-short --out DIR."
        )

    files = {f"{length}.txt": kept for length, kept in lists.items()}
    files["guesses.txt"] = list(real_words)
    for name, kept in files.items():
        write_words(kept, args.out / name)
        print(f"{args.out / name}: {len(kept)} words")


def main(argv: Sequence[str] | None = None) -> int:
    try:
        build(parse_arguments(argv))
    except (InputError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
