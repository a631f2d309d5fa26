from typing import Any

from rest_framework import serializers


def numbers(length: int, **options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.FloatField(), min_length=length, max_length=length, **options)


class VolumeSerializer(serializers.Serializer):
    class_id = serializers.IntegerField()
    cubic_metres = serializers.FloatField()
