from rest_framework import serializers

from lithoface.kpis.serializers.fields import tags_field, unknowable


class KpiCycleSerializer(serializers.Serializer):
    hours = serializers.FloatField()
    stages = serializers.DictField(child=serializers.FloatField(), help_text="Hours by stage, which add up to `hours`.")
    hands_on_hours = unknowable()


class KpiFaceSerializer(serializers.Serializer):
    id = serializers.UUIDField(source="record.face", help_text="A face comes once for each time that it counts.")
    name = serializers.CharField()
    level = serializers.CharField(allow_null=True)
    heading = serializers.CharField(allow_null=True)
    at = serializers.DateTimeField(source="record.at")
    tags = tags_field()
    author = serializers.CharField(allow_null=True)
    reviewer = serializers.CharField(allow_null=True)
    model = serializers.IntegerField(source="record.model", allow_null=True)
    cycle = KpiCycleSerializer(source="record.cycle", allow_null=True)
    review_seconds = unknowable(source="record.review_seconds")
    changed_share = unknowable(source="record.changed_share")
    draft_iou = unknowable(source="record.draft_iou")
    agreement = unknowable(source="record.agreement")
    age_hours = unknowable(source="record.age_hours")
    hours_to_3d = unknowable(source="record.hours_to_3d")
    is_simulated = serializers.BooleanField(source="record.is_simulated")


class KpiFacesSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    results = KpiFaceSerializer(many=True)
