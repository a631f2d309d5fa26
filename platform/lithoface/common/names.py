import unicodedata


def name_key(name: str) -> str:
    """Equal for names that people mean as one: letter case, stray spaces and Unicode form aside."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())
