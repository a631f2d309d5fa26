from functools import cached_property

from django.shortcuts import get_object_or_404
from rest_framework.response import Response

from lithoface.maps.models import Face
from lithoface.maps.selectors import current_map, faces_of
from lithoface.maps.serializers.maps import MapSerializer
from lithoface.mines.views import MineView


class FaceView(MineView):
    """The base of every endpoint under a face."""

    @cached_property
    def face(self) -> Face:
        return get_object_or_404(faces_of(self.mine), pk=self.kwargs["face_id"])

    def map_response(self) -> Response:
        return Response(MapSerializer(current_map(self.face)).data)
