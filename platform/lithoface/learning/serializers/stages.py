"""What the Models page shows before there is a model: readiness, separability, augmentation, and the run itself."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from lithoface.jobs.api import JobSerializer
from lithoface.learning import separability
from lithoface.learning.models import Report
from lithoface.learning.services import DEFAULT_MINUTES
from lithoface.maps.serializers.faces import FaceSerializer


class ClassLabelsSerializer(serializers.Serializer):
    class_id = serializers.IntegerField()
    name = serializers.CharField()
    photos = serializers.IntegerField()
    core_photos = serializers.IntegerField()
    area = serializers.FloatField(help_text="Of a domain on faces, counted in whole photos.")
    boxes = serializers.IntegerField()


class ReadinessSerializer(serializers.Serializer):
    photos = serializers.IntegerField(help_text="Photos whose labels may teach a model.")
    with_domains = serializers.IntegerField()
    with_objects = serializers.IntegerField()
    core_photos = serializers.IntegerField()
    pilot_photos = serializers.IntegerField(help_text="The faces that a pilot needs of each domain.")
    domains = ClassLabelsSerializer(many=True)
    objects = ClassLabelsSerializer(many=True)


class SuggestionSerializer(serializers.Serializer):
    face = FaceSerializer()
    reason = serializers.CharField()


class MixUpSerializer(serializers.Serializer):
    class_ids = serializers.ListField(child=serializers.IntegerField())
    share = serializers.FloatField()
    sentence = serializers.CharField()
    is_too_alike = serializers.BooleanField()


class TilesSerializer(serializers.Serializer):
    true = serializers.IntegerField()
    guess = serializers.IntegerField()
    picture = serializers.CharField(help_text="A data URL.")


class SeparabilitySerializer(serializers.Serializer):
    checked_at = serializers.DateTimeField(source="job.started_at")
    verdict = serializers.SerializerMethodField()
    mix_ups = serializers.SerializerMethodField()
    class_ids = serializers.ListField(child=serializers.IntegerField(), source="content.class_ids")
    confusion = serializers.ListField(
        child=serializers.ListField(child=serializers.IntegerField()),
        source="content.confusion",
        help_text="Tiles: a row for each true domain, and a column for each guess.",
    )
    examples = TilesSerializer(many=True, source="content.examples")

    def get_verdict(self, report: Report) -> str:
        return separability.verdict(report)

    @extend_schema_field(MixUpSerializer(many=True))
    def get_mix_ups(self, report: Report) -> Any:
        return MixUpSerializer(separability.mix_ups(report), many=True).data


class LatestSeparabilitySerializer(serializers.Serializer):
    check = SeparabilitySerializer(allow_null=True, help_text="From the last run that got so far.")


class JobStatusSerializer(serializers.Serializer):
    job = JobSerializer(allow_null=True, help_text="The latest one, however it ended.")


class AugmentedSerializer(serializers.Serializer):
    name = serializers.CharField()
    picture = serializers.CharField(help_text="A data URL.")


class AugmentationSerializer(JobStatusSerializer):
    face = serializers.CharField()
    pictures = AugmentedSerializer(many=True)


class TrainSerializer(serializers.Serializer):
    minutes = serializers.FloatField(default=DEFAULT_MINUTES)
    go_on = serializers.BooleanField(default=False, help_text="Even if some domains cannot be told apart.")
    afresh = serializers.BooleanField(default=False, help_text="Without starting from the live model.")
