from typing import Any

import msgspec
from django.urls import reverse
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from lithoface.geometry.document import Document
from lithoface.maps.models import Event, Face, Oddity, PhotoKind, State
from lithoface.maps.selectors import CurrentMap
from lithoface.photos.files import LONGEST_SIDES


def face_url(face: Face, name: str, **more: object) -> str:
    return reverse(name, kwargs={"mine_id": face.mine_id, "face_id": face.pk, **more})


class PhotoSerializer(serializers.Serializer):
    file_name = serializers.CharField()
    width = serializers.IntegerField()
    height = serializers.IntegerField()
    taken_at = serializers.DateTimeField(allow_null=True)
    is_generated = serializers.BooleanField()


class PhotoUrlsSerializer(serializers.Serializer):
    thumbnail = serializers.CharField()
    preview = serializers.CharField()
    full = serializers.CharField()


class FaceSerializer(serializers.ModelSerializer):
    level = serializers.CharField(source="heading.level.name", default="")
    heading = serializers.CharField(source="heading.name", default="")
    photo = PhotoSerializer()
    urls = serializers.SerializerMethodField()

    class Meta:
        model = Face
        fields = ["id", "name", "kind", "level", "heading", "state", "created_at", "photo", "urls"]
        read_only_fields = fields

    @extend_schema_field(PhotoUrlsSerializer)
    def get_urls(self, face: Face) -> dict[str, str]:
        return {kind: face_url(face, "photo", kind=kind) for kind in LONGEST_SIDES}


class EventSerializer(serializers.ModelSerializer):
    actor = serializers.StringRelatedField(allow_null=True)  # type: ignore[var-annotated]

    class Meta:
        model = Event
        fields = ["kind", "actor", "at", "note", "is_simulated"]
        read_only_fields = fields


class FaceDetailSerializer(FaceSerializer):
    history = serializers.SerializerMethodField()

    class Meta(FaceSerializer.Meta):
        fields = [*FaceSerializer.Meta.fields, "history"]

    @extend_schema_field(EventSerializer(many=True))
    def get_history(self, face: Face) -> Any:
        return EventSerializer(face.events.select_related("actor"), many=True).data


class FaceQuerySerializer(serializers.Serializer):
    state = serializers.ListField(child=serializers.ChoiceField(State.choices), required=False)
    kind = serializers.ChoiceField(PhotoKind.choices, required=False)
    oldest_first = serializers.BooleanField(default=False)
    offset = serializers.IntegerField(min_value=0, max_value=10**9, default=0)
    limit = serializers.IntegerField(min_value=1, max_value=200, default=48)


class FacePageSerializer(serializers.Serializer):
    count = serializers.IntegerField(help_text="Faces that match the filter.")
    counts = serializers.DictField(
        child=serializers.IntegerField(), help_text="All the mine's faces of that kind, by state."
    )
    results = FaceSerializer(many=True)


class PlaceSerializer(serializers.Serializer):
    level = serializers.CharField(max_length=100, allow_blank=True, default="")
    heading = serializers.CharField(max_length=100, allow_blank=True, default="")


class FaceDescriptionSerializer(PlaceSerializer):
    name = serializers.CharField(max_length=255)


class UploadSerializer(PlaceSerializer):
    file = serializers.FileField(allow_empty_file=True)
    kind = serializers.ChoiceField(PhotoKind.choices, default=PhotoKind.FACE, source="photo_kind")
    rock_type = serializers.CharField(
        max_length=255, required=False, help_text="Of core: the name or code of the domain that fills the photo."
    )

    def validate(self, upload: dict[str, Any]) -> dict[str, Any]:
        if "rock_type" in upload and upload["photo_kind"] != PhotoKind.CORE:
            raise serializers.ValidationError("Only a photo of core or of a hand sample takes a rock type.")
        return upload


class UploadResultSerializer(serializers.Serializer):
    is_duplicate = serializers.BooleanField()
    face = FaceSerializer()


class RegionSerializer(serializers.Serializer):
    id = serializers.CharField()
    class_id = serializers.IntegerField()
    rings = serializers.ListField(
        child=serializers.ListField(
            child=serializers.ListField(child=serializers.FloatField(), min_length=2, max_length=2)
        )
    )


class ObjectBoxSerializer(serializers.Serializer):
    id = serializers.CharField()
    class_id = serializers.IntegerField()
    box = serializers.ListField(child=serializers.FloatField(), min_length=4, max_length=4)
    score = serializers.FloatField(required=False)


class DocumentSerializer(serializers.Serializer):
    """A partition of the upright photo, in pixels that are multiples of 1/16, and boxes round objects."""

    regions = RegionSerializer(many=True)
    objects = ObjectBoxSerializer(many=True)


@extend_schema_field(DocumentSerializer)
class DocumentField(serializers.Field):
    """The serializers above only describe a document: they would make a Python call for every coordinate."""

    def to_internal_value(self, data: Any) -> Document:
        try:
            return Document.from_json(data)
        except msgspec.ValidationError as error:
            raise serializers.ValidationError(str(error)) from error

    def to_representation(self, value: dict[str, Any]) -> dict[str, Any]:
        return value


class MapBaseSerializer(serializers.Serializer):
    version = serializers.IntegerField(min_value=0, help_text="As last read or saved.")
    parent = serializers.UUIDField(allow_null=True, help_text="From the map that you opened.")  # type: ignore[assignment]


class MapSaveSerializer(MapBaseSerializer):
    document = DocumentField()


class MapVersionSerializer(serializers.Serializer):
    version = serializers.IntegerField()


class MapSerializer(serializers.Serializer):
    state = serializers.ChoiceField(State.choices, source="face.state")
    version = serializers.IntegerField(source="face.version")
    parent = serializers.SerializerMethodField(help_text="The revision on show, or that the working copy began as.")  # type: ignore[assignment]
    document = DocumentField()
    drafted_by = serializers.SerializerMethodField(help_text="The number of the model whose draft this began as.")
    mask_url = serializers.SerializerMethodField(help_text="An imported mask, in the place of regions.")
    confidence_url = serializers.SerializerMethodField()
    oddities = serializers.SerializerMethodField(help_text="Why the draft of this photo is only a guess.")

    @extend_schema_field(serializers.UUIDField(allow_null=True))
    def get_parent(self, current: CurrentMap) -> str | None:
        return str(current.parent.pk) if current.parent else None

    def get_drafted_by(self, current: CurrentMap) -> int | None:
        return current.parent.model_version.number if current.parent and current.parent.model_version else None

    def get_mask_url(self, current: CurrentMap) -> str | None:
        return face_url(current.face, "mask", id=current.face.latest_id) if current.mask else None

    def get_confidence_url(self, current: CurrentMap) -> str | None:
        draft = current.draft
        return face_url(current.face, "confidence", id=draft.pk) if draft and draft.confidence else None

    def get_oddities(self, current: CurrentMap) -> list[str]:
        return [Oddity(each).label for each in current.draft.oddities] if current.draft else []
