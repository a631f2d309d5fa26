from uuid import UUID

from django.utils.decorators import method_decorator
from django.views.decorators.gzip import gzip_page
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import validated
from lithoface.maps import editing
from lithoface.maps.serializers.maps import MapBaseSerializer, MapSaveSerializer, MapSerializer, MapVersionSerializer
from lithoface.maps.views import FaceView
from lithoface.mines.access import Ability


@method_decorator(gzip_page, name="dispatch")
class MapView(FaceView):
    needs = {"GET": Ability.VIEW, "PUT": Ability.MAP}

    @extend_schema(responses=MapSerializer)
    def get(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        return self.map_response()

    @extend_schema(request=MapSaveSerializer, responses=MapVersionSerializer)
    def put(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Saves the working copy. Answers 409 `stale_version` if somebody else has saved since `version`."""
        editing.save_map(self.face, self.user, **validated(MapSaveSerializer, request.data))
        return Response(MapVersionSerializer(self.face).data)


class SubmitView(FaceView):
    needs = {"POST": Ability.MAP}

    @extend_schema(request=MapBaseSerializer, responses=MapSerializer)
    def post(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        editing.submit(self.face, self.user, **validated(MapBaseSerializer, request.data))
        return self.map_response()


class ReopenView(FaceView):
    needs = {"POST": Ability.MAP}

    @extend_schema(request=None, responses=MapSerializer)
    def post(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Starts a new map from the accepted one, which stands until the new one is accepted."""
        editing.reopen(self.face, self.user)
        return self.map_response()
