"""Translates text that was finished in English: a job's message, a stored verdict, a refusal from geometry."""

import functools
import gettext
import re

from django.conf import settings
from django.utils import translation
from rest_framework import serializers

PLACEHOLDER = re.compile(r"%\\\((\w+)\\\)s")
# A refusal may quote its request, and matching takes more than linear time.
LONGEST_MATCHED = 1000


def in_readers_language(english: str) -> str:
    """Finds the marked message that the text was made from, and fills its translation with the same values.

    Text that was made from none, such as a library's error, stays as it is.
    """
    if len(english) > LONGEST_MATCHED:
        return english
    for pattern, translated in _messages(translation.get_language()):
        if found := pattern.fullmatch(english):
            return translated % found.groupdict() if pattern.groups else translated
    return english


class TranslatedField(serializers.CharField):
    """For the server's own stored words, never for what a person typed."""

    def to_representation(self, value: str) -> str:
        return in_readers_language(value)


@functools.cache
def _messages(language: str) -> list[tuple[re.Pattern[str], str]]:
    catalogue = gettext.translation("django", settings.LOCALE_PATHS[0], [language], fallback=True)
    # gettext has no public way to list its messages. Plurals have tuples for keys, and the header an empty one.
    messages = {key: text for key, text in getattr(catalogue, "_catalog", {}).items() if key and isinstance(key, str)}
    # The longest first, since a placeholder of a shorter message could take in the words that tell two apart.
    return [(_pattern(key), messages[key]) for key in sorted(messages, key=len, reverse=True)]


def _pattern(message: str) -> re.Pattern[str]:
    return re.compile(PLACEHOLDER.sub(r"(?P<\1>.+?)", re.escape(message)))
