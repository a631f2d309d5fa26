from rest_framework import serializers

from lithoface.survey.models import PlacingCause, PlacingMethod


def numbers(count: int, **options: bool) -> serializers.ListField:
    return serializers.ListField(child=serializers.FloatField(), min_length=count, max_length=count, **options)


class FrameSerializer(serializers.Serializer):
    """In metres. A pixel (x, y) is at origin + (a right + b up) / w, where (a, b, w) is homography times (x, y, 1)."""

    origin = numbers(3)
    right = numbers(3)
    up = numbers(3)
    normal = numbers(3)
    homography = serializers.ListField(child=numbers(3), min_length=3, max_length=3)
    azimuth = serializers.FloatField()
    tilt = serializers.FloatField()


class PlacementSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    version = serializers.IntegerField()
    method = serializers.ChoiceField(PlacingMethod.choices)
    cause = serializers.ChoiceField(PlacingCause.choices)
    is_provisional = serializers.BooleanField()
    frame = FrameSerializer()
    misfit = serializers.FloatField(allow_null=True)
    created_at = serializers.DateTimeField()


class FacePlacementSerializer(serializers.Serializer):
    placement = PlacementSerializer(allow_null=True)
