import math
from typing import Any

from rest_framework import serializers

from lithoface.common.paging import PageQuerySerializer
from lithoface.survey.measurements import RANGES


class FiniteField(serializers.FloatField):
    def to_internal_value(self, data: Any) -> float:
        value = super().to_internal_value(data)
        if not math.isfinite(value):
            self.fail("invalid")
        return value


def measure(name: str, **options: Any) -> FiniteField:
    least, most = RANGES[name]
    return FiniteField(min_value=least, max_value=most, **options)


def numbers(count: int, **options: Any) -> serializers.ListField:
    return serializers.ListField(child=measure("northing"), min_length=count, max_length=count, **options)


class SurveySearchSerializer(PageQuerySerializer):
    search = serializers.CharField(max_length=100, allow_blank=True, default="")
