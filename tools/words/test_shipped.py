"""The lists in core/data."""

import re
import shutil
import subprocess
import unittest
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "core" / "data"
LANGUAGES = sorted(path.parent.name for path in DATA.glob("*/language.txt"))
HUNSPELL_LV = Path("/usr/share/hunspell/lv_LV.dic")


def read(language: str, *names: str) -> list[str]:
    texts = ((DATA / language / f"{name}.txt").read_bytes() for name in names)
    return b"".join(texts).decode().removesuffix("\n").split("\n")


class Shipped(unittest.TestCase):
    def check(self, words: list[str], present: str, absent: str) -> None:
        self.assertEqual(set(present.split()) - set(words), set())
        self.assertEqual(set(absent.split()) & set(words), set())

    def test_guesses_are_many_sorted_distinct_and_in_their_letters(self) -> None:
        self.assertLessEqual({"en", "lv"}, set(LANGUAGES))
        for language in LANGUAGES:
            with self.subTest(language):
                values = (line.partition(" = ") for line in read(language, "language"))
                letters = next(value for key, _, value in values if key == "letters")
                # The letters are in lower case and NFC, so the words are too.
                is_guess = re.compile(f"[{letters}]{{5}}").fullmatch
                words = read(language, "guesses")
                self.assertEqual([word for word in words if not is_guess(word)], [])
                self.assertTrue(words == sorted(set(words)))
                self.assertGreaterEqual(len(words), 8000)

    def test_every_answer_is_a_guess(self) -> None:
        for language in LANGUAGES:
            with self.subTest(language):
                answers = set(read(language, "5", "daily"))
                self.assertEqual(answers - set(read(language, "guesses")), set())

    def test_english_guesses(self) -> None:
        self.check(
            read("en", "guesses"),
            present="adieu soare roate crane tares fibre fiber odour mould baked cafes",
            absent="aeiou exxon susan assoc xviii didnt wierd",
        )

    def test_latvian_guesses(self) -> None:
        self.check(
            read("lv", "guesses"),
            present="ābolu mājās gājām nezin neiet jāiet jābūt tagad",
            absent="aeiou abolu jānim rīgas plkst",
        )

    @unittest.skipUnless(
        shutil.which("hunspell") and HUNSPELL_LV.is_file(), "needs hunspell and its lv"
    )
    def test_hunspell_takes_every_latvian_guess(self) -> None:
        command = ["env", "LC_ALL=C.UTF-8", "hunspell", "-i", "utf-8", "-d", "lv_LV"]
        refused = subprocess.run(
            [*command, "-l"],
            input="\n".join([*read("lv", "guesses"), "ābolz\n"]),
            capture_output=True,
            check=True,
            encoding="utf-8",
        )
        self.assertEqual(refused.stdout.split(), ["ābolz"])

    def test_english_answers_may_look_inflected_but_are_not(self) -> None:
        self.check(
            read("en", "5", "7", "9"),
            present="morning evening wedding ceiling pudding feeling hundred speed "
            "thing early reply liver earnest species physics beginning",
            absent="walking talking asked started walks animals older biggest quickly",
        )
