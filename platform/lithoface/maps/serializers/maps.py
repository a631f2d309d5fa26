from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from lithoface.maps.models import Oddity, State
from lithoface.maps.selectors import CurrentMap
from lithoface.maps.serializers.document import DocumentField
from lithoface.maps.serializers.faces import face_url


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
