import charset_normalizer

# On a few accented letters, a guess among all code pages is often wrong.
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252"]


def decoded(data: bytes) -> str | None:
    """The text of a file as Windows or anything else saved it, or None where it holds no text."""
    best = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=1).best()
    return None if best is None else str(best)
