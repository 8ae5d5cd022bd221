"""Which words count as guesses."""

import guesses
from affixes import Affixes
from dictionary import read_entries
from scratch import ScratchTest
from textfile import InputError

DIC = """\
6
ābols/N po:lietv1r
labs/N- po:īpv1i
bīt/{g - po:darbv15a
Jānis/N po:lietv2i
plkst po:abrev
wokas/N po:lietv1r
"""

AFF = "PFX - 0 ne .\nSFX N s a s\nSFX N s am s\n"


class English(ScratchTest):
    def test_every_spelling_of_the_words_and_nothing_else(self) -> None:
        for size in guesses.SIZES:
            self.write(f"english-words.{size}", "")
        self.write("english-words.10", "tares\ncat's\ncafés\nplanet\n")
        self.write("american-words.35", "fiber\n")
        self.write("british-words.35", "fibre\n")
        self.write("variant_2-words.80", "gipsy\n")
        self.write("english-words.95", "exxon\n")
        self.write("english-upper.10", "Paris\n")
        self.write("english-abbreviations.10", "assoc\n")
        expected = {"tares", "cafes", "fiber", "fibre", "gipsy"}
        self.assertEqual(guesses.english(self.folder), expected)

    def test_missing_scowl_says_what_to_install(self) -> None:
        with self.assertRaisesRegex(InputError, "install scowl"):
            guesses.english(self.folder)


class Latvian(ScratchTest):
    def test_forms_of_five_latvian_letters_without_names_or_abbreviations(self) -> None:
        entries = read_entries(self.write("a.dic", DIC))
        forms = guesses.latvian(entries, Affixes(self.write("a.aff", AFF)))
        self.assertEqual(forms, {"ābols", "ābola", "labam", "nebīt"})
