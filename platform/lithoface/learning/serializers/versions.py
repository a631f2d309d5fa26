"""A model version, as the registry shows it."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from lithoface.common.translation import TranslatedField
from lithoface.learning.models import ModelVersion
from lithoface.learning.selectors import class_names, named_scores
from lithoface.maps.models import Face
from lithoface.maps.serializers.faces import face_url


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


class ReliabilityBinSerializer(serializers.Serializer):
    confidence = serializers.FloatField()
    accuracy = serializers.FloatField()
    share = serializers.FloatField()


class DomainReliabilitySerializer(serializers.Serializer):
    class_id = serializers.IntegerField()
    name = serializers.CharField()
    ece = serializers.FloatField()


class ReliabilitySerializer(serializers.Serializer):
    ece = serializers.FloatField(help_text="Expected calibration error.")
    near_contacts = serializers.FloatField(allow_null=True)
    domains = DomainReliabilitySerializer(many=True)
    bins = ReliabilityBinSerializer(many=True)


class WorstPhotoSerializer(serializers.Serializer):
    face = serializers.UUIDField()
    thumbnail = serializers.CharField()
    score = serializers.FloatField(help_text="The share of its area that is right or, without domains, its mAP@0.5.")


class ScoresSerializer(serializers.Serializer):
    miou = serializers.FloatField(allow_null=True)
    dice = serializers.FloatField(allow_null=True)
    map50 = serializers.FloatField(allow_null=True)
    domains = DomainScoreSerializer(many=True)
    objects = ObjectScoreSerializer(many=True)
    reliability = ReliabilitySerializer(allow_null=True)
    odd_photos = serializers.IntegerField(help_text="Test photos flagged as unlike the training photos.")
    worst = WorstPhotoSerializer(many=True)


class PhotoCountsSerializer(serializers.Serializer):
    train = serializers.IntegerField()
    validation = serializers.IntegerField()
    test = serializers.IntegerField()


class CheckpointSerializer(serializers.Serializer):
    step = serializers.IntegerField()
    seconds = serializers.FloatField()
    loss = serializers.FloatField()
    score = serializers.FloatField(allow_null=True, help_text="Mean IoU, or mAP@0.5, on validation photos.")


class StageSerializer(serializers.Serializer):
    backbone = serializers.CharField()
    photos = serializers.IntegerField()
    validation_photos = serializers.IntegerField()
    steps = serializers.IntegerField()
    batch_size = serializers.IntegerField()
    seconds = serializers.FloatField()
    curve = CheckpointSerializer(many=True)
    kept_step = serializers.IntegerField()


class ModelSerializer(serializers.ModelSerializer):
    verdict = TranslatedField(read_only=True)
    device = serializers.CharField(source="facts.device")
    precision = serializers.CharField(source="facts.precision")
    minutes = serializers.FloatField(source="facts.minutes")
    seed = serializers.IntegerField(source="facts.seed")
    photos = PhotoCountsSerializer(source="facts.photos")
    started_from = serializers.IntegerField(source="started_from.number", allow_null=True)
    unet = StageSerializer(source="facts.stages.domains", allow_null=True)
    detector = StageSerializer(source="facts.stages.objects", allow_null=True)
    scores = serializers.SerializerMethodField(help_text="On the test photos; null where none could be held out.")

    class Meta:
        model = ModelVersion
        fields = [
            *("id", "number", "is_live", "created_at", "verdict", "device", "precision", "minutes", "seed"),
            *("started_from", "photos", "unet", "detector", "scores"),
        ]
        read_only_fields = fields

    @extend_schema_field(ScoresSerializer(allow_null=True))
    def get_scores(self, model: ModelVersion) -> dict[str, Any] | None:
        if not model.scores:
            return None
        faces = [(Face(pk=each["key"], mine_id=model.mine_id), each["score"]) for each in model.scores["worst"]]
        worst = [
            {"face": face.pk, "thumbnail": face_url(face, "photo", kind="thumbnail"), "score": score}
            for face, score in faces
        ]
        return named_scores(model.scores, class_names(model.mine)) | {"worst": worst}


class SnapshotSerializer(serializers.Serializer):
    number = serializers.IntegerField()
    classes = serializers.ListField(child=serializers.DictField())
    settings = serializers.DictField(source="facts")
    splits = serializers.DictField(source="snapshot", help_text="Each split's faces, photo hashes and labels.")
