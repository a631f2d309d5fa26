from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.maps.views import FaceView
from lithoface.mines.access import Ability
from lithoface.survey.selectors import placement_of
from lithoface.survey.serializers.placements import FacePlacementSerializer


class PlacementView(FaceView):
    needs = {"GET": Ability.VIEW}
    shows_only_photo = True

    @extend_schema(responses=FacePlacementSerializer)
    def get(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Where the face lies now. The placement is null until it is placed."""
        return Response(FacePlacementSerializer({"placement": placement_of(self.face)}).data)
