"""The command, from a small dictionary to the written lists."""

import io
from contextlib import redirect_stderr, redirect_stdout
from unittest import mock

import build
from latvian import MINIMUMS
from scratch import ScratchTest

COMMON = ["ābols", "zirgs", "lauma", "grāmata", "pavasaris"]


class Command(ScratchTest):
    def setUp(self) -> None:
        super().setUp()
        lines = "".join(f"{word} po:lietv1r\n" for word in [*COMMON, "ķemme"])
        self.write("lv_LV.dic", "6\n" + lines)
        self.write("lv_LV.aff", "")
        self.write("block.txt", "lauma\n")
        self.write("allow.txt", "ķemme\n")
        self.five = self.write("5.txt", "shipped\n")
        self.errors = io.StringIO()

    def run_build(self, *arguments: str) -> int:
        folder = str(self.folder)
        with (
            mock.patch("build.HERE", self.folder),
            mock.patch("build.load_wordfreq", lambda _: dict.fromkeys(COMMON, 1e-5)),
            mock.patch.dict(MINIMUMS, {5: 2, 7: 1, 9: 1}),
            redirect_stdout(io.StringIO()),
            redirect_stderr(self.errors),
        ):
            return build.main(["--hunspell", folder, "--out", folder, *arguments])

    def tezaurs(self, *words: str) -> list[str]:
        rows = "".join(f"{word}\t0\n" for word in words)
        return ["--tezaurs", str(self.write("tezaurs.txt", rows))]

    def test_writes_sorted_lists(self) -> None:
        self.assertEqual(self.run_build(), 0)
        self.assertEqual(self.five.read_bytes().decode(), "zirgs\nābols\nķemme\n")

    def test_guesses_are_real_words_whether_answers_or_not(self) -> None:
        self.assertEqual(self.run_build(*self.tezaurs(*COMMON)), 0)
        guesses = (self.folder / "guesses.txt").read_bytes().decode()
        self.assertEqual(guesses, "lauma\nzirgs\nābols\nķemme\n")

    def test_the_daily_sequence_is_left_alone(self) -> None:
        daily = self.write("daily.txt", "released\n")
        self.assertEqual(self.run_build(), 0)
        self.assertEqual(daily.read_bytes(), b"released\n")

    def test_tezaurs_keeps_headwords_only(self) -> None:
        self.assertEqual(self.run_build(*self.tezaurs(*COMMON)), 0)
        self.assertEqual(self.five.read_bytes().decode(), "zirgs\nābols\n")

    def test_short_list_writes_nothing(self) -> None:
        self.assertEqual(self.run_build(*self.tezaurs("zirgs", "ābols")), 1)
        self.assertIn("7 letters: 0 words, under the minimum", self.errors.getvalue())
        self.assertEqual(self.five.read_bytes(), b"shipped\n")

    def test_short_list_on_request(self) -> None:
        self.assertEqual(self.run_build("--allow-short", *self.tezaurs("zirgs")), 0)
        self.assertEqual(self.five.read_bytes(), b"zirgs\n")

    def test_missing_dictionary_says_what_to_install(self) -> None:
        (self.folder / "lv_LV.dic").unlink()
        self.assertEqual(self.run_build(), 1)
        self.assertIn("install hunspell-lv", self.errors.getvalue())
