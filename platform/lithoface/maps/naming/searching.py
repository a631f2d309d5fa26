"""Both sides of a search are folded here, since SQLite and PostgreSQL each fold text in their own way."""

import re

from lithoface.maps.naming.words import folded, words_of

# Shorter numbers match only whole, or looking for face 12 would find all of level 1200.
FEWEST_DIGITS_MATCHED_IN_PART = 3


def search_key(*texts: str) -> str:
    return f" {' '.join(word for text in dict.fromkeys(texts) for word in words_of(text))} "


def search_terms(typed: str) -> list[str]:
    """What a key must contain. The parts of `340E` stay side by side."""
    terms = []
    for words in filter(None, map(words_of, re.split(r"[\W_]+", folded(typed)))):
        before, after = (" " if _is_short_number(word) else "" for word in (words[0], words[-1]))
        terms.append(before + " ".join(words) + after)
    return terms


def _is_short_number(word: str) -> bool:
    return word.isdigit() and len(word) < FEWEST_DIGITS_MATCHED_IN_PART
