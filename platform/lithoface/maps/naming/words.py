"""Names as words, so that letter case, accents, separators and leading zeros make no difference."""

import re
import unicodedata

WORD = re.compile(r"[0-9]+|[^\W0-9_]+")


def words_of(text: str) -> list[str]:
    """`Galería_340E-012` gives galeria, 340, e, 12."""
    return [word.lstrip("0") or "0" for word in WORD.findall(folded(text))]


def folded(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each)).casefold()


def natural_key(text: str) -> bytes:
    """Sorts 9 before 10. It is bytes, which no database's collation reorders."""
    words = (f"{len(word):03}{word}" if word.isdigit() else word for word in words_of(text))
    return " ".join(words).encode()
