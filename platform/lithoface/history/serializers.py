from rest_framework import serializers

from lithoface.geometry.marks import MAX_TEXT
from lithoface.history.selectors import Fate
from lithoface.maps.models import Revision, RevisionKind
from lithoface.maps.serializers.document import CallSerializer, DocumentField, MarkSerializer, ObjectBoxSerializer
from lithoface.maps.serializers.faces import EventSerializer, face_url


class WithdrawalSerializer(serializers.Serializer):
    revision = serializers.UUIDField(help_text="The accepted map that you looked at.")
    reason = serializers.CharField(max_length=MAX_TEXT)


class RevisionSerializer(serializers.Serializer):
    id = serializers.UUIDField(source="revision.pk")
    number = serializers.IntegerField(help_text="Counts the face's revisions from 1.")
    kind = serializers.ChoiceField(RevisionKind.choices, source="revision.kind")
    author = serializers.CharField(source="making.actor", allow_null=True)
    made_at = serializers.DateTimeField(source="making.at")
    is_simulated = serializers.BooleanField(source="making.is_simulated")
    drafted_by = serializers.IntegerField(
        source="revision.model_version.number", allow_null=True, help_text="The model whose draft this began as."
    )
    fate = serializers.ChoiceField(Fate.choices, allow_null=True)
    ending = EventSerializer(allow_null=True, help_text="The event that rejected, withdrew or superseded it.")


class RevisionMapSerializer(serializers.Serializer):
    document = DocumentField()
    mask_url = serializers.SerializerMethodField(help_text="An imported mask, in the place of regions.")

    def get_mask_url(self, revision: Revision) -> str | None:
        return face_url(revision.face, "mask", id=revision.pk) if revision.mask else None


class DomainShareSerializer(serializers.Serializer):
    """Each is a share of the photo's area."""

    class_id = serializers.IntegerField()
    before = serializers.FloatField()
    after = serializers.FloatField()


class ObjectChangeSerializer(serializers.Serializer):
    before = ObjectBoxSerializer(allow_null=True)
    after = ObjectBoxSerializer(allow_null=True)


class MarkChangeSerializer(serializers.Serializer):
    before = MarkSerializer(allow_null=True)
    after = MarkSerializer(allow_null=True)


class CallChangeSerializer(serializers.Serializer):
    before = CallSerializer(allow_null=True)
    after = CallSerializer(allow_null=True)


class OutlineChangeSerializer(serializers.Serializer):
    before = serializers.ListField(child=serializers.ListField(child=serializers.FloatField()), allow_null=True)
    after = serializers.ListField(child=serializers.ListField(child=serializers.FloatField()), allow_null=True)


class DifferencesSerializer(serializers.Serializer):
    """What was added has no `before`, and what was removed no `after`."""

    changed_share = serializers.FloatField(help_text="Of the ground that either maps, inside the later one's outline.")
    domains = DomainShareSerializer(many=True)
    objects = ObjectChangeSerializer(many=True)
    marks = MarkChangeSerializer(many=True)
    call = CallChangeSerializer(allow_null=True)
    outline = OutlineChangeSerializer(allow_null=True)
