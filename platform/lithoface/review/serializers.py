from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from lithoface.common.api import limit_field, offset_field
from lithoface.geometry.marks import MAX_TEXT
from lithoface.maps.models import RejectionReason
from lithoface.maps.selectors import next_face
from lithoface.maps.serializers.document import DocumentField
from lithoface.maps.serializers.faces import CommentSerializer, FaceSerializer, face_url
from lithoface.maps.serializers.maps import EffortSerializer
from lithoface.review.queue import Concern, Waiting

MOST_COMMENTS = 100


class DecisionSerializer(serializers.Serializer):
    revision = serializers.UUIDField(help_text="The `parent` of the map that you looked at.")
    effort = EffortSerializer(required=False)


class AcceptanceSerializer(DecisionSerializer):
    document = DocumentField(required=False, help_text="Your correction of that map, which is accepted in its place.")


class RejectionSerializer(DecisionSerializer):
    category = serializers.ChoiceField(RejectionReason.choices, required=False, help_text="`other` unless given.")
    reason = serializers.CharField(max_length=MAX_TEXT, allow_blank=True, required=False, help_text="In your words.")
    comments = serializers.ListField(child=CommentSerializer(), max_length=MOST_COMMENTS, required=False)


class QueueQuerySerializer(serializers.Serializer):
    offset = offset_field()
    limit = limit_field(default=48)


class ReasonSerializer(serializers.Serializer):
    kind = serializers.ChoiceField(Concern.choices)
    value = serializers.FloatField(help_text="A share, a count of objects, or hours.")


class WaitingSerializer(serializers.Serializer):
    face = FaceSerializer()
    revision = serializers.UUIDField(source="submission.pk")
    submitted_by = serializers.CharField(source="submission.author", allow_null=True)
    submitted_at = serializers.DateTimeField(source="submission.created_at")
    may_accept = serializers.BooleanField(help_text="False for your own map, unless the mine allows that.")
    is_simulated = serializers.BooleanField(source="face.is_simulated")
    risk = serializers.FloatField()
    reasons = ReasonSerializer(many=True)


class QueueSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    results = WaitingSerializer(many=True)


class StopSerializer(serializers.Serializer):
    kind = serializers.ChoiceField(["doubt", "object"])
    class_id = serializers.IntegerField()
    box = serializers.ListField(child=serializers.FloatField(), min_length=4, max_length=4)


class ReviewSerializer(WaitingSerializer):
    stops = StopSerializer(many=True, source="submission.assessment.stops")
    changed_share = serializers.FloatField(source="submission.changed_share", allow_null=True)
    changes_url = serializers.SerializerMethodField(help_text="Where the geologist changed the draft.")
    next = serializers.SerializerMethodField(help_text="The face after this one in its heading.")

    def get_changes_url(self, waiting: Waiting) -> str | None:
        submission = waiting.submission
        return (
            face_url(waiting.face, "changes", id=submission.pk, other=submission.draft_id)
            if submission.draft_id
            else None
        )

    @extend_schema_field(FaceSerializer(allow_null=True))
    def get_next(self, waiting: Waiting) -> Any:
        after = next_face(waiting.face)
        return after and FaceSerializer(after).data
