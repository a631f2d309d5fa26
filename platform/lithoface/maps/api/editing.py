from uuid import UUID

from django.utils.decorators import method_decorator
from django.views.decorators.gzip import gzip_page
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import validated
from lithoface.maps import editing
from lithoface.maps.selectors import current_map
from lithoface.maps.serializers.maps import (
    MapQuerySerializer,
    MapSaveSerializer,
    MapSerializer,
    MapVersionSerializer,
    ReopenSerializer,
    SubmissionSerializer,
)
from lithoface.maps.versions import with_set_aside
from lithoface.maps.views import FaceView
from lithoface.mines.access import Ability


@method_decorator(gzip_page, name="dispatch")
class MapView(FaceView):
    needs = {"GET": Ability.VIEW, "PUT": Ability.MAP}

    @extend_schema(parameters=[MapQuerySerializer], responses=MapSerializer)
    def get(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """The current map. That is the working copy, or else the latest revision."""
        if set_aside_id := validated(MapQuerySerializer, request.query_params).get("set_aside"):
            return Response(MapSerializer(with_set_aside(current_map(self.face), set_aside_id)).data)
        return self.map_response()

    @extend_schema(request=MapSaveSerializer, responses=MapVersionSerializer)
    def put(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Saves the working copy. Answers 409 `stale_version` if somebody else has saved since `version`.

        A save that names its `drawing` is then kept as another version, and answers 409 `set_aside`.
        """
        version = editing.save_map(self.face, self.user, **validated(MapSaveSerializer, request.data))
        return Response(MapVersionSerializer({"version": version}).data)


class SubmitView(FaceView):
    needs = {"POST": Ability.MAP}

    @extend_schema(request=SubmissionSerializer, responses=MapSerializer)
    def post(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Sends the current map to review."""
        editing.submit(self.face, self.user, **validated(SubmissionSerializer, request.data))
        return self.map_response()


class ReopenView(FaceView):
    needs = {"POST": Ability.MAP}

    @extend_schema(request=ReopenSerializer, responses=MapSerializer)
    def post(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Starts a new map from the accepted one, which stands until the new one is accepted.

        With `restore` it starts from a map that was set aside, and the current one is set aside in its turn.
        """
        asked = validated(ReopenSerializer, request.data)
        if restore := asked.get("restore"):
            editing.restore(self.face, self.user, **restore)
        else:
            editing.reopen(self.face, self.user, asked.get("reason", ""))
        return self.map_response()
