"""Which English words become answers."""

import english
from scratch import ScratchTest


class Selection(ScratchTest):
    def test_only_common_base_forms_that_are_not_blocked_are_chosen(self) -> None:
        chosen = {"baker", "chess", "bring", "morning", "necessary"}
        inflected = {"walks", "baked", "stopped", "tries", "later", "happily"}
        stems = {"walk", "bake", "stop", "try", "late", "latest", "happy", "rude"}
        others = {"Paris", "don't", "abaft", "idiot", "planet"}
        words = chosen | inflected | stems | others
        for size in english.STEM_SIZES:
            self.write(f"english-words.{size}", "\n".join(words if size == 10 else []))
        frequencies = dict.fromkeys(words, 1e-5) | {"abaft": 1e-8}
        self.assertEqual(
            english.select(self.folder, frequencies, {"idiot"}), chosen | {"happy"}
        )
