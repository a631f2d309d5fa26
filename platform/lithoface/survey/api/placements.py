from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import validated
from lithoface.common.paging import PageQuerySerializer, page_of
from lithoface.maps.views import FaceView
from lithoface.mines.access import Ability
from lithoface.mines.views import MineView
from lithoface.survey import selectors, services
from lithoface.survey.models import Placement
from lithoface.survey.serializers.measurements import PlacingSerializer
from lithoface.survey.serializers.placements import (
    FacePlacementSerializer,
    PlacementHistorySerializer,
    PositionPageSerializer,
    PositionQuerySerializer,
)
from lithoface.survey.solving import width_of


def _answer(placement: Placement | None) -> Response:
    return Response(FacePlacementSerializer({"placement": placement, "width": placement and width_of(placement)}).data)


class PlacementView(FaceView):
    needs = {"GET": Ability.VIEW, "PUT": Ability.MAP, "DELETE": Ability.MAP}
    shows_only_photo = True

    @extend_schema(responses=FacePlacementSerializer)
    def get(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Where the face lies now. The placement is null until it is placed."""
        return _answer(selectors.placement_of(self.face))

    @extend_schema(request=PlacingSerializer, responses=FacePlacementSerializer)
    def put(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Places the face, or moves it. A position that looks mistaken answers 409 with the code `doubtful`."""
        placement = services.place_face(self.face, actor=self.user, **validated(PlacingSerializer, request.data))
        return _answer(placement)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Takes the face out of the grid, with the faces that are placed provisionally from it."""
        services.remove_placement(self.face, self.user)
        return Response(status=204)


class PlacementHistoryView(FaceView):
    needs = {"GET": Ability.VIEW}
    shows_only_photo = True

    @extend_schema(parameters=[PageQuerySerializer], responses=PlacementHistorySerializer)
    def get(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Each version of the placement, the newest first."""
        page = page_of(selectors.placements_of(self.face), **validated(PageQuerySerializer, request.query_params))
        return Response(PlacementHistorySerializer(page).data)


class PositionsView(MineView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(parameters=[PositionQuerySerializer], responses=PositionPageSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """The faces that are unplaced, provisional or surveyed, by level, heading and number."""
        query = validated(PositionQuerySerializer, request.query_params)
        return Response(PositionPageSerializer(selectors.positions_in(self.mine, **query)).data)
