from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from lithoface.jobs.api import JobSerializer
from lithoface.learning.models import ModelVersion, Split
from lithoface.learning.selectors import class_names, named_scores
from lithoface.learning.services import DEFAULT_MINUTES


class DomainScoreSerializer(serializers.Serializer):
    class_id = serializers.IntegerField()
    name = serializers.CharField()
    iou = serializers.FloatField()
    dice = serializers.FloatField()
    pixels = serializers.IntegerField()


class ObjectScoreSerializer(serializers.Serializer):
    class_id = serializers.IntegerField()
    name = serializers.CharField()
    ap50 = serializers.FloatField()
    boxes = serializers.IntegerField()


class ScoresSerializer(serializers.Serializer):
    miou = serializers.FloatField(allow_null=True)
    dice = serializers.FloatField(allow_null=True)
    map50 = serializers.FloatField(allow_null=True)
    domains = DomainScoreSerializer(many=True)
    objects = ObjectScoreSerializer(many=True)


class PhotoCountsSerializer(serializers.Serializer):
    train = serializers.IntegerField()
    validation = serializers.IntegerField()
    test = serializers.IntegerField()


class ModelSerializer(serializers.ModelSerializer):
    device = serializers.CharField(source="facts.device")
    photos = serializers.SerializerMethodField()
    scores = serializers.SerializerMethodField(help_text="On the test photos; null where none could be held out.")

    class Meta:
        model = ModelVersion
        fields = ["id", "number", "is_live", "created_at", "device", "verdict", "photos", "scores"]
        read_only_fields = fields

    @extend_schema_field(PhotoCountsSerializer)
    def get_photos(self, model: ModelVersion) -> dict[str, int]:
        return {part: len(model.snapshot[part]) for part in Split.values}

    @extend_schema_field(ScoresSerializer(allow_null=True))
    def get_scores(self, model: ModelVersion) -> dict[str, Any] | None:
        return model.scores and named_scores(model.scores, class_names(model.mine))


class ReadinessSerializer(serializers.Serializer):
    photos = serializers.IntegerField(help_text="Photos whose labels may teach a model.")
    with_domains = serializers.IntegerField()
    with_objects = serializers.IntegerField()


class JobStatusSerializer(serializers.Serializer):
    job = JobSerializer(allow_null=True, help_text="The latest one, however it ended.")


class TrainSerializer(serializers.Serializer):
    minutes = serializers.FloatField(default=DEFAULT_MINUTES)
