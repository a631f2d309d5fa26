from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from lithoface.common.api import limit_field, offset_field
from lithoface.model3d.models import Build, ChangeCause
from lithoface.model3d.selectors import LITRES, cubic_metres
from lithoface.model3d.serializers.fields import VolumeSerializer

LISTED_CHANGES = 20


class BuildVolumeSerializer(VolumeSerializer):
    change = serializers.FloatField(help_text="Cubic metres gained since the build before.")


class ModelChangeSerializer(serializers.Serializer):
    cause = serializers.ChoiceField(ChangeCause.choices)
    face_id = serializers.UUIDField(allow_null=True)
    name = serializers.CharField(source="face.name", default="")


class BuildSerializer(serializers.Serializer):
    number = serializers.IntegerField()
    finished_at = serializers.DateTimeField()
    faces = serializers.IntegerField(help_text="How many faces the model is made of.")
    rebuilt = serializers.IntegerField(help_text="Round how many of them this build made the ground again.")
    volumes = serializers.SerializerMethodField()
    change_count = serializers.SerializerMethodField()
    changes = serializers.SerializerMethodField(help_text=f"The first {LISTED_CHANGES}.")

    @extend_schema_field(BuildVolumeSerializer(many=True))
    def get_volumes(self, build: Build) -> Any:
        total = cubic_metres(dict.fromkeys(build.litres_gained, 0) | build.litres)
        return [
            {"class_id": i, "cubic_metres": volume, "change": build.litres_gained.get(str(i), 0) / LITRES}
            for i, volume in total.items()
        ]

    def get_change_count(self, build: Build) -> int:
        return build.changes.count()

    @extend_schema_field(ModelChangeSerializer(many=True))
    def get_changes(self, build: Build) -> Any:
        # Beside a face's name, the change of each volume would tell what its map holds.
        shown = build.changes.exclude(face__in=self.context["blind_to"]).select_related("face").order_by("id")
        return ModelChangeSerializer(shown[:LISTED_CHANGES], many=True).data


class BuildQuerySerializer(serializers.Serializer):
    offset = offset_field()
    limit = limit_field(20)


class BuildPageSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    is_updating = serializers.BooleanField(help_text="Some change is not in the model yet.")
    has_no_worker = serializers.BooleanField(help_text="A change waits, and no worker is there to build it.")
    problem = serializers.CharField(help_text="Why the last build failed, if it did.")
    reach_metres = serializers.FloatField(help_text="How far the model runs ahead of a face, and behind it.")
    margin_metres = serializers.FloatField(help_text="How far it runs beyond the edges of a face.")
    results = BuildSerializer(many=True)
