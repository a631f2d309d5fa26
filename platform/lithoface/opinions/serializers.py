from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from lithoface.common.api import offset_field
from lithoface.maps.serializers.document import DocumentField
from lithoface.maps.serializers.faces import FaceSerializer
from lithoface.opinions.models import Outcome, SecondOpinion

PAGE_SIZE = 50


class WaitingOpinionSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    face = FaceSerializer()
    asked_at = serializers.DateTimeField()


class AgreementSerializer(serializers.Serializer):
    author = serializers.CharField()
    finished_at = serializers.DateTimeField()
    iou = serializers.FloatField(help_text="The mean over the domains, on the ground that both people mapped.")
    coverage = serializers.FloatField(help_text="That ground, as a share of the accepted map's.")
    draft_iou = serializers.FloatField(
        source="revision.draft_iou", allow_null=True, help_text="Of the draft that the accepted map began as."
    )


class ListedAgreementSerializer(WaitingOpinionSerializer, AgreementSerializer):
    pass


class OpinionResultSerializer(AgreementSerializer):
    accepted = DocumentField(source="revision.document", help_text="The map that the opinion was measured against.")


class OpinionSerializer(WaitingOpinionSerializer):
    outcome = serializers.ChoiceField(Outcome.choices)
    version = serializers.IntegerField()
    document = DocumentField()
    result = serializers.SerializerMethodField(help_text="Null unless it is finished.")

    @extend_schema_field(OpinionResultSerializer(allow_null=True))
    def get_result(self, opinion: SecondOpinion) -> Any:
        return OpinionResultSerializer(opinion).data if opinion.outcome == Outcome.FINISHED else None


class AgreementQuerySerializer(serializers.Serializer):
    offset = offset_field()


class OpinionCountsSerializer(serializers.Serializer):
    finished = serializers.IntegerField()
    waiting = serializers.IntegerField()
    declined = serializers.IntegerField()
    unassigned = serializers.IntegerField(help_text="Faces for which nobody was eligible.")


class AgreementPageSerializer(serializers.Serializer):
    counts = OpinionCountsSerializer()
    page_size = serializers.IntegerField()
    results = ListedAgreementSerializer(many=True)


class OpinionBaseSerializer(serializers.Serializer):
    version = serializers.IntegerField(min_value=0, help_text="As you read it. A drawing may follow its own saves.")
    drawing = serializers.UUIDField(source="drawing_id", help_text="Made up when you opened the opinion.")


class OpinionSaveSerializer(OpinionBaseSerializer):
    step = serializers.IntegerField(min_value=1, max_value=10**9, help_text="Rises with each document of the drawing.")
    document = DocumentField()
