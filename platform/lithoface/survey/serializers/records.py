from rest_framework import serializers


class StationSerializer(serializers.Serializer):
    """In the units of the mine's grid."""

    id = serializers.UUIDField()
    name = serializers.CharField()
    easting = serializers.FloatField()
    northing = serializers.FloatField()
    elevation = serializers.FloatField()
    azimuth = serializers.FloatField(allow_null=True)
    plunge = serializers.FloatField(allow_null=True)


class StationPageSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    results = StationSerializer(many=True)


class AssaySerializer(serializers.Serializer):
    id = serializers.IntegerField()
    sample_id = serializers.CharField()
    element = serializers.CharField()
    unit = serializers.CharField(allow_blank=True)
    value = serializers.FloatField()
    bound = serializers.CharField(allow_blank=True, help_text="< or > where the value is a limit of the method.")
    is_current = serializers.BooleanField()
    file_name = serializers.CharField()
    created_at = serializers.DateTimeField()


class AssayPageSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    results = AssaySerializer(many=True)
