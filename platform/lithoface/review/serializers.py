from rest_framework import serializers

from lithoface.geometry.marks import MAX_TEXT
from lithoface.maps.models import RejectionReason
from lithoface.maps.serializers.document import DocumentField
from lithoface.maps.serializers.faces import CommentSerializer
from lithoface.maps.serializers.maps import EffortSerializer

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
