from rest_framework import serializers

from lithoface.model3d.forecast import DIRECTIONS, KINDS, ForecastStatus, Notice
from lithoface.model3d.serializers.fields import numbers


class ForecastSourceSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    name = serializers.CharField()


class ForecastRegionSerializer(serializers.Serializer):
    id = serializers.CharField()
    class_id = serializers.IntegerField()
    rings = serializers.ListField(child=serializers.ListField(child=numbers(2)))


class ForecastContactSerializer(serializers.Serializer):
    class_ids = serializers.ListField(child=serializers.IntegerField(), min_length=2, max_length=2)
    points = serializers.ListField(child=numbers(2))


class DepartureSerializer(serializers.Serializer):
    kind = serializers.ChoiceField(KINDS)
    class_id = serializers.IntegerField()
    other_class_id = serializers.IntegerField(allow_null=True, help_text="Of a contact, as against a vein.")
    direction = serializers.ChoiceField(DIRECTIONS, allow_null=True)
    metres = serializers.FloatField(allow_null=True)
    point = numbers(2)
    forecast_point = numbers(2, allow_null=True)
    words = serializers.SerializerMethodField()

    def get_words(self, notice: Notice) -> str:
        return notice.words(self.context["domains"], self.context["conventions"])


class ForecastSerializer(serializers.Serializer):
    status = serializers.ChoiceField(ForecastStatus.choices)
    is_provisional = serializers.BooleanField()
    sources = ForecastSourceSerializer(many=True)
    regions = ForecastRegionSerializer(many=True)
    contacts = ForecastContactSerializer(many=True)
    revision = serializers.UUIDField(allow_null=True, help_text="The submission under review, if there is one.")
    departures = DepartureSerializer(many=True)
