from typing import Any

from rest_framework import serializers

from lithoface.kpis.tags import TAGS


def unknowable(**options: Any) -> serializers.FloatField:
    """Null where there is nothing to count."""
    return serializers.FloatField(allow_null=True, **options)


def tags_field() -> serializers.ListField:
    return serializers.ListField(child=serializers.ChoiceField(TAGS), help_text="As `of`, they list these faces.")
