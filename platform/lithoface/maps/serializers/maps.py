from datetime import datetime
from typing import Any

from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from lithoface.common.api import represented
from lithoface.common.translation import in_readers_language
from lithoface.geometry.marks import MAX_TEXT
from lithoface.maps.effort import Effort
from lithoface.maps.models import Oddity, State
from lithoface.maps.selectors import CurrentMap
from lithoface.maps.serializers.document import DocumentField
from lithoface.maps.serializers.faces import face_url
from lithoface.maps.versions import last_change, set_aside_of

YEAR_SECONDS = 366 * 24 * 3600


class MapBaseSerializer(serializers.Serializer):
    version = serializers.IntegerField(min_value=0, help_text="As last read or saved.")
    parent = serializers.UUIDField(allow_null=True, help_text="From the map that you opened.")  # type: ignore[assignment]
    drawing = serializers.UUIDField(
        required=False,
        source="drawing_id",
        help_text="Made up when you opened the map. With it, requests are safe to repeat and `version` stays as read.",
    )


class EffortSerializer(serializers.Serializer):
    began_seconds_ago = serializers.FloatField(min_value=0, max_value=YEAR_SECONDS)
    hands_on_seconds = serializers.FloatField(min_value=0, max_value=YEAR_SECONDS, help_text="Without the pauses.")

    def validate(self, effort: dict[str, float]) -> Any:
        return Effort(**effort)


class SubmissionSerializer(MapBaseSerializer):
    effort = EffortSerializer(required=False)


class MapSaveSerializer(MapBaseSerializer):
    step = serializers.IntegerField(
        min_value=1, max_value=10**9, required=False, help_text="Rises with each document of the drawing."
    )
    document = DocumentField()

    def validate(self, save: dict[str, Any]) -> dict[str, Any]:
        if ("drawing_id" in save) != ("step" in save):
            raise serializers.ValidationError(gettext("`drawing` and `step` go together."))
        return save


class MapQuerySerializer(serializers.Serializer):
    set_aside = serializers.UUIDField(required=False, help_text="Gives that version's document and parent instead.")


class RestoreSerializer(serializers.Serializer):
    set_aside = serializers.UUIDField(source="set_aside_id")
    version = serializers.IntegerField(min_value=0, help_text="Of the map that it replaces.")


class ReopenSerializer(serializers.Serializer):
    restore = RestoreSerializer(required=False)
    reason = serializers.CharField(max_length=MAX_TEXT, required=False, help_text="Why the map is to be superseded.")


class SetAsideSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    drawing = serializers.UUIDField(source="drawing_id", allow_null=True)
    saved_by = serializers.CharField(source="author", allow_null=True)
    saved_at = serializers.DateTimeField()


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
    saved_by = serializers.SerializerMethodField(help_text="Who drew it. Null for a model's draft.")
    saved_at = serializers.SerializerMethodField()
    set_aside = serializers.SerializerMethodField(help_text="Other versions, newest first.")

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
        return [in_readers_language(Oddity(each).label) for each in current.draft.oddities] if current.draft else []

    def get_saved_by(self, current: CurrentMap) -> str | None:
        author, _ = last_change(current)
        return str(author) if author else None

    def get_saved_at(self, current: CurrentMap) -> datetime | None:
        return last_change(current)[1]

    @extend_schema_field(SetAsideSerializer(many=True))
    def get_set_aside(self, current: CurrentMap) -> Any:
        return [represented(SetAsideSerializer, each) for each in set_aside_of(current.face.pk)]
