"""The block list and the allow list."""

from labels import read_allowed, read_blocked, read_scowl_words
from scratch import ScratchTest
from textfile import InputError


class Labels(ScratchTest):
    def test_comments_and_blank_lines_are_skipped(self) -> None:
        path = self.write("block.txt", "# Names\nlauma\n\n# English\nstore\n")
        self.assertEqual(read_blocked(path), {"lauma", "store"})

    def test_a_line_that_could_never_match_is_named(self) -> None:
        with self.assertRaisesRegex(InputError, "line 2"):
            read_blocked(self.write("block.txt", "lauma\nstore # English\n"))

    def test_allowed_word_must_be_a_lemma(self) -> None:
        with self.assertRaisesRegex(InputError, "line 2: 'ķemmi' is not"):
            read_allowed(self.write("allow.txt", "ķemme\nķemmi\n"), {"ķemme"}, set())

    def test_allowed_word_must_not_be_blocked(self) -> None:
        with self.assertRaisesRegex(InputError, "line 1: .*block list"):
            read_allowed(self.write("allow.txt", "ķemme\n"), {"ķemme"}, {"ķemme"})

    def test_english_word_must_be_known(self) -> None:
        path = self.write("allow-en.txt", "icing\nicign\n")
        with self.assertRaisesRegex(InputError, "line 2: 'icign' is"):
            read_scowl_words(path, {"icing"})
