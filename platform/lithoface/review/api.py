from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import or_404, represented, validated
from lithoface.learning.services import retrain_if_due
from lithoface.maps.serializers.maps import MapSerializer
from lithoface.maps.views import FaceView
from lithoface.mines.access import Ability
from lithoface.mines.views import MineView
from lithoface.review import services
from lithoface.review.queue import queue, waiting
from lithoface.review.serializers import (
    AcceptanceSerializer,
    QueueQuerySerializer,
    QueueSerializer,
    RejectionSerializer,
    ReviewSerializer,
)


class QueueView(MineView):
    needs = {"GET": Ability.REVIEW}

    @extend_schema(parameters=[QueueQuerySerializer], responses=QueueSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """The submissions that wait, the riskiest first."""
        count, results = queue(self.mine, self.user, **validated(QueueQuerySerializer, request.query_params))
        return Response(represented(QueueSerializer, {"count": count, "results": results}))


class ReviewView(FaceView):
    needs = {"GET": Ability.REVIEW}

    @extend_schema(responses=ReviewSerializer)
    def get(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """What to look at in a face's submission. Answers 409 once it has been decided."""
        services.require_in_review(self.face)
        return Response(ReviewSerializer(or_404(waiting(self.face, self.user))).data)


class AcceptView(FaceView):
    needs = {"POST": Ability.REVIEW}

    @extend_schema(request=AcceptanceSerializer, responses=MapSerializer)
    def post(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Signs the submitted map, or your correction of it."""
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
