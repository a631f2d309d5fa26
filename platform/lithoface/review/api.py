from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import validated
from lithoface.learning.services import retrain_if_due
from lithoface.maps.serializers.maps import MapSerializer
from lithoface.maps.views import FaceView
from lithoface.mines.access import Ability
from lithoface.review import services


class DecisionSerializer(serializers.Serializer):
    revision = serializers.UUIDField(help_text="The `parent` of the map that you looked at.")


class RejectionSerializer(DecisionSerializer):
    reason = serializers.CharField(max_length=2000)


class AcceptView(FaceView):
    needs = {"POST": Ability.REVIEW}

    @extend_schema(request=DecisionSerializer, responses=MapSerializer)
    def post(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        services.accept(self.face, self.user, **validated(DecisionSerializer, request.data))
        retrain_if_due(self.mine)
        return self.map_response()


class RejectView(FaceView):
    needs = {"POST": Ability.REVIEW}

    @extend_schema(request=RejectionSerializer, responses=MapSerializer)
    def post(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Sends the map back to be corrected."""
        services.reject(self.face, self.user, **validated(RejectionSerializer, request.data))
        return self.map_response()
