"""What a Lingo answer is made of, and how many answers the game needs."""

LETTERS = "aābcčdeēfgģhiījkķlļmnņoprsštuūvzž"

# Word length -> the fewest answers a list may hold.
MINIMUMS = {5: 1000, 7: 1000, 9: 900}


def is_playable(word: str) -> bool:
    """Tell whether a word has a game length and only lower-case Latvian letters."""
    return len(word) in MINIMUMS and all(letter in LETTERS for letter in word)
