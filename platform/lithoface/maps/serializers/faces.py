from datetime import UTC, datetime
from typing import Any

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from lithoface.common.api import represented
from lithoface.common.translation import in_readers_language
from lithoface.geometry.marks import MAX_TEXT
from lithoface.maps.models import Event, EventKind, Face, PhotoKind, RejectionReason
from lithoface.maps.selectors import events_of, previous_face
from lithoface.photos.decoding import MAX_SIDE
from lithoface.photos.files import CLOCK_SLACK, LONGEST_SIDES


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
    tiles = serializers.CharField(help_text="Add /HALVINGS/COLUMN/ROW.")
    features = serializers.CharField(help_text="What the editor needs to map the face from strokes.")


class ProposalSerializer(serializers.Serializer):
    name = serializers.CharField()
    level = serializers.CharField()
    heading = serializers.CharField()


class FaceSerializer(serializers.ModelSerializer):
    level = serializers.CharField(source="heading.level.name", default="")
    heading = serializers.CharField(source="heading.name", default="")
    number = serializers.CharField(
        source="listing.number", required=False, help_text="The number or chainage that its name holds."
    )
    proposal = ProposalSerializer(source="listing.proposal", required=False, allow_null=True)
    photo = PhotoSerializer()
    urls = serializers.SerializerMethodField()

    class Meta:
        model = Face
        fields = [
            "id",
            "name",
            "kind",
            "level",
            "heading",
            "number",
            "proposal",
            "state",
            "created_at",
            "photo",
            "urls",
        ]
        read_only_fields = fields

    @extend_schema_field(PhotoUrlsSerializer)
    def get_urls(self, face: Face) -> dict[str, str]:
        address = face_url(face, "face")
        photos = {kind: f"{address}/photo/{kind}" for kind in LONGEST_SIDES}
        return photos | {"tiles": f"{address}/tiles", "features": f"{address}/features"}


class CommentSerializer(serializers.Serializer):
    point = serializers.ListField(
        child=serializers.FloatField(min_value=0, max_value=MAX_SIDE), min_length=2, max_length=2
    )
    text = serializers.CharField(max_length=MAX_TEXT)


class EventSerializer(serializers.ModelSerializer):
    actor = serializers.StringRelatedField(allow_null=True)  # type: ignore[var-annotated]
    note = serializers.SerializerMethodField()
    category = serializers.ChoiceField(RejectionReason.choices, allow_blank=True, help_text="Of a rejection.")
    comments = CommentSerializer(many=True, read_only=True)

    class Meta:
        model = Event
        fields = ["kind", "actor", "at", "note", "is_simulated", "revision", "category", "comments", "is_corrected"]
        read_only_fields = fields

    def get_note(self, event: Event) -> str:
        # Any other note is a person's own words.
        return in_readers_language(event.note) if event.kind == EventKind.ACCEPTED else event.note


class FaceDetailSerializer(FaceSerializer):
    history = serializers.SerializerMethodField()
    previous = serializers.SerializerMethodField(help_text="The face before this one in its heading.")

    class Meta(FaceSerializer.Meta):
        fields = [*FaceSerializer.Meta.fields, "history", "previous"]

    @extend_schema_field(EventSerializer(many=True))
    def get_history(self, face: Face) -> Any:
        return [represented(EventSerializer, event) for event in events_of(face.pk)]

    @extend_schema_field(FaceSerializer(allow_null=True))
    def get_previous(self, face: Face) -> Any:
        previous = previous_face(face)
        return previous and represented(FaceSerializer, previous)


class PlaceSerializer(serializers.Serializer):
    level = serializers.CharField(max_length=100, allow_blank=True, default="")
    heading = serializers.CharField(max_length=100, allow_blank=True, default="")


class LocalTimeField(serializers.DateTimeField):
    def enforce_timezone(self, value: datetime) -> datetime:
        # DRF catches this only for a time that has an offset.
        try:
            return super().enforce_timezone(value)
        except OverflowError:
            self.fail("overflow")


class FaceDescriptionSerializer(PlaceSerializer):
    name = serializers.CharField(max_length=255)
    taken_at = LocalTimeField(
        required=False, allow_null=True, help_text="The capture time. With no offset, it is in the mine's time zone."
    )

    def validate_taken_at(self, taken_at: datetime | None) -> datetime | None:
        if taken_at and not datetime(1970, 1, 1, tzinfo=UTC) < taken_at < timezone.now() + CLOCK_SLACK:
            raise serializers.ValidationError(gettext("A capture time cannot be in the future, or before 1970."))
        return taken_at


class UploadSerializer(PlaceSerializer):
    file = serializers.FileField(allow_empty_file=True)
    id = serializers.UUIDField(required=False, source="face_id", help_text="For a face that was begun offline.")
    kind = serializers.ChoiceField(PhotoKind.choices, default=PhotoKind.FACE, source="photo_kind")
    rock_type = serializers.CharField(
        max_length=255, required=False, help_text="Of core: the name or code of the domain that fills the photo."
    )

    def validate(self, upload: dict[str, Any]) -> dict[str, Any]:
        if "rock_type" in upload and upload["photo_kind"] != PhotoKind.CORE:
            raise serializers.ValidationError(gettext("Only a photo of core or of a hand sample takes a rock type."))
        return upload


class UploadResultSerializer(serializers.Serializer):
    is_duplicate = serializers.BooleanField()
    face = FaceSerializer()
