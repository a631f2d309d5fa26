from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import validated
from lithoface.learning.services import retrain_if_due
from lithoface.maps.serializers.maps import MapSerializer
from lithoface.maps.views import FaceView
from lithoface.mines.access import Ability
from lithoface.review import services
from lithoface.review.serializers import AcceptanceSerializer, RejectionSerializer


class AcceptView(FaceView):
    needs = {"POST": Ability.REVIEW}

    @extend_schema(request=AcceptanceSerializer, responses=MapSerializer)
    def post(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        services.accept(self.face, self.user, **validated(AcceptanceSerializer, request.data))
        retrain_if_due(self.mine)
        return self.map_response()


class RejectView(FaceView):
    needs = {"POST": Ability.REVIEW}

    @extend_schema(request=RejectionSerializer, responses=MapSerializer)
    def post(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Sends the map back to be corrected."""
        services.reject(self.face, self.user, **validated(RejectionSerializer, request.data))
        return self.map_response()
