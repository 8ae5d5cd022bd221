"""Suffix and prefix expansion."""

from affixes import Affixes
from scratch import ScratchTest
from textfile import InputError

AFF = """\
PFX - Y 1
PFX - 0 ne .
PFX ] Y 1
PFX ] 0 jā/| .
SFX N Y 3
SFX N s a [^i]s is:gen
SFX N lis ļa [^l]lis
SFX N s 0 [^i]s
SFX V Y 4
SFX V t šana/P t
SFX V t tāj/{P t
SFX V t jams/]|P t
SFX V iet gāja iet
SFX P Y 2
SFX P 0 s/P [as]
SFX P 0 i j
"""


class Expansion(ScratchTest):
    def forms(self, word: str, flags: str) -> set[str]:
        return set(Affixes(self.write("a.aff", AFF)).forms(word, flags))

    def test_conditions_choose_the_rules(self) -> None:
        self.assertEqual(self.forms("ābols", "N"), {"ābols", "ābola", "ābol"})
        self.assertEqual(self.forms("brālis", "N"), {"brālis", "brāļa"})

    def test_plain_forms_have_no_prefix(self) -> None:
        self.assertEqual(self.forms("labs", "-"), {"labs"})

    def test_two_levels_without_bare_stems_or_circumfixes(self) -> None:
        expected = {"lasīt", "lasīšana", "lasīšanas", "lasītāji"}
        self.assertEqual(self.forms("lasīt", "V"), expected)

    def test_a_rule_may_replace_the_whole_word(self) -> None:
        self.assertIn("gāja", self.forms("iet", "V"))

    def test_a_stem_is_not_its_own_form(self) -> None:
        self.assertEqual(self.forms("brālis", "{N"), {"brāļa"})

    def test_bad_condition_names_its_line(self) -> None:
        with self.assertRaisesRegex(InputError, "line 2"):
            Affixes(self.write("a.aff", "SFX N Y 1\nSFX N s a [s\n"))


class Prefixes(ScratchTest):
    def forms(self, word: str, flags: str) -> set[str]:
        return set(Affixes(self.write("a.aff", AFF)).prefixed_forms(word, flags))

    def test_a_prefix_needs_its_flag_and_goes_with_every_suffix(self) -> None:
        self.assertEqual(self.forms("labs", "N"), set())
        self.assertEqual(self.forms("labs", "N-"), {"nelabs", "nelaba", "nelab"})

    def test_a_circumfix_needs_both_halves(self) -> None:
        self.assertEqual(self.forms("lasīt", "V"), {"jālasījams", "jālasījamss"})
        self.assertNotIn("nelasījams", self.forms("lasīt", "V-"))

    def test_a_prefix_is_the_affix_that_a_stem_needs(self) -> None:
        self.assertEqual(self.forms("bīt", "{-"), {"nebīt"})

    def test_a_prefix_with_a_condition_is_refused(self) -> None:
        with self.assertRaisesRegex(InputError, "line 2: .*not supported"):
            Affixes(self.write("a.aff", "PFX - Y 1\nPFX - 0 ne [^n]\n"))
