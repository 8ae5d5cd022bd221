"""Candidates, frequencies and the rules that keep a word."""

import math

from affixes import Affixes
from dictionary import Entry, read_entries
from frequency import Usage, measure, zipf
from scratch import ScratchTest
from selection import candidates, is_common, select

NOUN = Entry("ābols", "", "lietv1r")
VERB = Entry("lasīt", "", "darb32t")
NEVER = -math.inf

DIC = """\
10
ābols/Oo po:lietv1r
šķēres/s po:lietv5d
skaists/XW po:īpv1i
lasīt/F po:darb32t
rakstīt/F po:darbv32t po:darbv32t
nobīt/{g po:darbv15a
rupjš/X} po:īpv1i
Abava/S po:lietv4i
tagad po:apstv
gāzes/=
"""

AFF = "SFX M s a s\nSFX M s am s\nSFX F a ai a\n"


class Candidates(ScratchTest):
    def test_only_clean_lemmas_of_a_game_length(self) -> None:
        entries = candidates(read_entries(self.write("a.dic", DIC)))
        words = [entry.word for entry in entries]
        self.assertEqual(words, ["ābols", "skaists", "lasīt", "rakstīt"])


class Frequencies(ScratchTest):
    def measure(self, lines: list[str], forms: dict[str, float]) -> dict[str, Usage]:
        entries = read_entries(self.write("a.dic", "\n".join(["0", *lines])))
        return measure(entries, Affixes(self.write("a.aff", AFF)), forms)

    def test_shared_form_is_split_by_own_frequency(self) -> None:
        forms = {"pastam": 9e-6, "pastai": 1e-6, "pasta": 100e-6}
        usages = self.measure(["pasts/M", "pasta/F"], forms)
        self.assertEqual(usages["pasts"], Usage(NEVER, zipf(9e-6), zipf(99e-6)))
        self.assertEqual(usages["pasta"], Usage(5.0, 3.0, zipf(11e-6)))

    def test_owners_with_nothing_of_their_own_share_equally(self) -> None:
        usages = self.measure(["pasts/M", "pasta/F"], {"pasta": 2e-6})
        self.assertEqual([usage.family for usage in usages.values()], [3.0, 3.0])

    def test_a_name_takes_its_share(self) -> None:
        usages = self.measure(["Lauma/F", "lauma"], {"lauma": 1e-5, "laumai": 1e-6})
        self.assertEqual(usages["lauma"].family, NEVER)

    def test_homonyms_do_not_compete(self) -> None:
        usages = self.measure(["zāle", "zāle"], {"zāle": 1e-5})
        self.assertEqual(usages["zāle"], Usage(4.0, 4.0, 4.0))


class Rules(ScratchTest):
    def test_family_must_be_common(self) -> None:
        self.assertTrue(is_common(NOUN, Usage(form=3.0, own=NEVER, family=3.0)))
        self.assertFalse(is_common(NOUN, Usage(form=3.0, own=NEVER, family=2.9)))

    def test_form_may_not_borrow_its_frequency(self) -> None:
        self.assertTrue(is_common(VERB, Usage(form=4.6, own=3.5, family=4.0)))
        self.assertFalse(is_common(VERB, Usage(form=4.8, own=3.5, family=4.0)))

    def test_unseen_form_needs_own_frequency_and_no_verb(self) -> None:
        self.assertTrue(is_common(NOUN, Usage(form=NEVER, own=3.0, family=3.0)))
        self.assertFalse(is_common(NOUN, Usage(form=NEVER, own=2.9, family=5.0)))
        self.assertFalse(is_common(VERB, Usage(form=NEVER, own=5.0, family=5.0)))

    def test_allow_adds_and_block_removes(self) -> None:
        entries, usages = [NOUN, VERB], {"ābols": Usage(4.0, 4.0, 4.0)}
        self.assertEqual(select(entries, usages, set(), set()), {"ābols"})
        self.assertEqual(select(entries, usages, {"lasīt"}, {"ābols"}), {"lasīt"})
