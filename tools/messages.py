"""Brings the Spanish .po file up to date with the server's marked messages, and compiles it.

Run it after marking a message, and again after filling in the Spanish. The compiled file is committed, so that
neither a checkout nor the wheel needs gettext's tools.
"""

import io
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parents[1] / "platform/lithoface"
SOURCE = PACKAGE / "locale/es/LC_MESSAGES/django.po"
COMPILED = SOURCE.with_suffix(".mo")
MARKERS = {**DEFAULT_KEYWORDS, "gettext_lazy": None, "translatable": None}


def current_catalogue() -> Catalog:
    """Every message that is marked now, with the Spanish that the .po file has for it."""
    with SOURCE.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    marked = Catalog(creation_date=catalogue.creation_date)
    for path, line, message, _comments, context in extract_from_dir(PACKAGE, keywords=MARKERS):
        marked.add(message, locations=[(Path(path).as_posix(), line)], context=context)
    catalogue.update(marked, no_fuzzy_matching=True)
    return catalogue


def untranslated(catalogue: Catalog) -> list[str]:
    return [
        str(message.id)
        for message in catalogue
        if message.fuzzy or not message.string or (message.pluralizable and not all(message.string))
    ]


def compiled(catalogue: Catalog) -> bytes:
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def main() -> None:
    catalogue = current_catalogue()
    with SOURCE.open("wb") as file:
        write_po(file, catalogue, width=120, include_lineno=False, ignore_obsolete=True, sort_by_file=True)
    COMPILED.write_bytes(compiled(catalogue))
    if missing := untranslated(catalogue):
        sys.exit("\n".join([f"Give the Spanish for these in {SOURCE}, and run this again:", *missing]))


if __name__ == "__main__":
    main()
