from typing import Any

from django.urls import reverse
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from lithoface.common.api import offset_field
from lithoface.maps.models import State
from lithoface.maps.serializers.faces import face_url
from lithoface.model3d.models import Chunk
from lithoface.model3d.scene import MOST_FACES, SceneFace
from lithoface.model3d.selectors import cubic_metres
from lithoface.model3d.serializers.fields import VolumeSerializer, numbers


class ModelPlaceSerializer(serializers.Serializer):
    level = serializers.CharField()
    heading = serializers.CharField()
    faces = serializers.IntegerField()


class SceneQuerySerializer(serializers.Serializer):
    level = serializers.CharField(required=False, max_length=100)
    heading = serializers.CharField(required=False, max_length=100)
    build = serializers.IntegerField(required=False, min_value=1, max_value=10**9, help_text="Else the latest.")
    newest = serializers.BooleanField(default=False, help_text="Cut the pages by age, and not by place.")
    face = serializers.UUIDField(required=False, help_text="With `newest`, it and its heading come before all others.")
    offset = offset_field()
    limit = serializers.IntegerField(min_value=1, max_value=MOST_FACES, default=MOST_FACES)


class ScenePlaneSerializer(serializers.Serializer):
    origin = numbers(3)
    right = numbers(3)
    up = numbers(3)


class MeshSerializer(serializers.Serializer):
    url = serializers.SerializerMethodField()
    origin = numbers(3, help_text="The grid point from which its vertices run.")
    volumes = serializers.SerializerMethodField()

    def get_url(self, chunk: Chunk) -> str:
        return reverse("mesh", kwargs={"mine_id": chunk.mine_id, "key": chunk.key})

    @extend_schema_field(VolumeSerializer(many=True))
    def get_volumes(self, chunk: Chunk) -> Any:
        return [{"class_id": i, "cubic_metres": volume} for i, volume in cubic_metres(chunk.litres).items()]


class SceneFaceSerializer(serializers.Serializer):
    id = serializers.UUIDField(source="face.id")
    name = serializers.CharField(source="face.name")
    level = serializers.CharField(source="face.heading.level.name", default="")
    heading = serializers.CharField(source="face.heading.name", default="")
    state = serializers.ChoiceField(State.choices, source="face.state")
    width = serializers.IntegerField(source="face.photo.width")
    height = serializers.IntegerField(source="face.photo.height")
    is_generated = serializers.BooleanField(source="face.photo.is_generated")
    thumbnail = serializers.SerializerMethodField()
    preview = serializers.SerializerMethodField()
    is_provisional = serializers.BooleanField(source="placement.is_provisional")
    plane = ScenePlaneSerializer(source="placement.stored_frame")
    homography = serializers.ListField(
        child=numbers(3), source="placement.stored_frame.homography", help_text="From pixels to metres in the plane."
    )
    corners = serializers.ListField(child=numbers(3), help_text="Round the outline, clockwise from the top left.")
    outline = serializers.ListField(child=numbers(2), help_text="In pixels. The whole photo where none is drawn.")
    revision = serializers.UUIDField(source="signed.revision", allow_null=True, help_text="The map that stands.")
    author = serializers.CharField(source="signed.author", allow_null=True)
    reviewer = serializers.CharField(source="signed.reviewer", allow_null=True)
    model_version = serializers.IntegerField(source="signed.model_version", allow_null=True)
    mesh = MeshSerializer(source="chunk", allow_null=True)

    def get_thumbnail(self, shown: SceneFace) -> str:
        return face_url(shown.face, "photo", kind="thumbnail")

    def get_preview(self, shown: SceneFace) -> str:
        return face_url(shown.face, "photo", kind="preview")


class SceneSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    build = serializers.IntegerField(allow_null=True)
    origin = numbers(3, help_text="A grid point in the mine, to subtract before any float32.")
    faces = SceneFaceSerializer(many=True)
