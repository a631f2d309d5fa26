"""Marks text for translation where Django cannot be imported, or where the reader is not known yet."""


def translatable(english: str) -> str:
    """Gives the English back. `common.translation` puts it into a reader's language on its way to a page."""
    return english
