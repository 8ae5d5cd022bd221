"""Which English words become answers."""

from collections.abc import Set

import english
from scratch import ScratchTest


class Selection(ScratchTest):
    def select(
        self,
        words: Set[str],
        rare: Set[str] = frozenset(),
        allowed: Set[str] = frozenset(),
        blocked: Set[str] = frozenset(),
    ) -> set[str]:
        """Choose from a SCOWL of `words`, which are common, and of `rare`."""
        for size in english.STEM_SIZES:
            lines = words | rare if size == 10 else set()
            self.write(f"english-words.{size}", "\n".join(lines))
        frequencies = dict.fromkeys(words, 1e-5) | dict.fromkeys(rare, 1e-8)
        return english.select(self.folder, frequencies, allowed, blocked)

    def test_only_common_base_forms_that_are_not_blocked_are_chosen(self) -> None:
        chosen = {"baker", "chess", "bring", "happy", "necessary"}
        inflected = {"walks", "baked", "stopped", "tries", "tried", "later", "happily"}
        stems = {"walk", "bake", "stop", "try", "late", "latest"}
        participles = {"baking", "stopping", "trying"}
        words = chosen | inflected | stems | participles
        words |= {"Paris", "don't", "idiot", "planet"}
        self.assertEqual(self.select(words, {"abaft"}, blocked={"idiot"}), chosen)

    def test_a_word_with_endings_of_its_own_is_no_inflection(self) -> None:
        for word, others in {
            "morning": {"morn", "mornings"},
            "amazing": {"amaze", "amazingly"},
            "tired": {"tire", "tiring", "tiredness"},
            "early": {"ear", "earliness"},
            "reply": {"rep", "replies"},
            "liver": {"live", "livest", "livers"},
            "parking": {"park", "parking's"},
        }.items():
            with self.subTest(word):
                self.assertIn(word, self.select({word} | others))

    def test_a_plural_that_nobody_uses_makes_no_noun(self) -> None:
        rare = {"walkings", "walking's"}
        self.assertEqual(self.select({"walk", "walking"}, rare), set())

    def test_a_past_needs_a_verb(self) -> None:
        words = {"fame", "famed", "name", "named", "naming"}
        self.assertEqual(self.select(words), {"famed"})

    def test_an_allowed_word_needs_no_rule(self) -> None:
        words = {"specie", "species"}
        self.assertEqual(self.select(words), set())
        self.assertEqual(self.select(words, allowed={"species"}), {"species"})
