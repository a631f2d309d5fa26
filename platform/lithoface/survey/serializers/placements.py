from rest_framework import serializers

from lithoface.common.paging import PageQuerySerializer
from lithoface.survey.models import PlacingCause, PlacingMethod, SurveyStatus
from lithoface.survey.serializers.fields import numbers
from lithoface.survey.serializers.measurements import MeasurementSerializer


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
    width = serializers.FloatField(
        allow_null=True, help_text="The metres that the outline is made to span. Null with control points."
    )


class PlacementVersionSerializer(PlacementSerializer):
    is_current = serializers.BooleanField()
    inputs = MeasurementSerializer()
    previous_name = serializers.CharField(source="previous.name", allow_null=True)
    author = serializers.CharField(allow_null=True)


class PlacementHistorySerializer(serializers.Serializer):
    count = serializers.IntegerField()
    results = PlacementVersionSerializer(many=True)


class PositionQuerySerializer(PageQuerySerializer):
    status = serializers.ChoiceField(SurveyStatus.choices, required=False, help_text="By default the first with faces.")


class PositionSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    name = serializers.CharField()
    level = serializers.CharField(source="heading__level__name", allow_null=True)
    heading = serializers.CharField(source="heading__name", allow_null=True)
    is_accepted = serializers.BooleanField()
    placement = PlacementSerializer(allow_null=True)


class PositionCountsSerializer(serializers.Serializer):
    unplaced = serializers.IntegerField()
    provisional = serializers.IntegerField()
    surveyed = serializers.IntegerField()


class PositionPageSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    status = serializers.ChoiceField(SurveyStatus.choices)
    counts = PositionCountsSerializer()
    results = PositionSerializer(many=True)
