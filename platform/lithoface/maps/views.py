from functools import cached_property
from typing import ClassVar

from django.dispatch import Signal
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import or_404, represented
from lithoface.maps.models import Face
from lithoface.maps.selectors import current_map, find_face
from lithoface.maps.serializers.maps import MapSerializer
from lithoface.mines.views import MineView

# Sent with the `face` and the `user` before its maps or its history are reached. A receiver refuses by raising.
opening_maps = Signal()


class FaceView(MineView):
    """The base of every endpoint under a face."""

    shows_only_photo: ClassVar[bool] = False

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        if not self.shows_only_photo:
            opening_maps.send(Face, face=self.face, user=self.user)

    @cached_property
    def face(self) -> Face:
        return or_404(find_face(self.mine, self.kwargs["face_id"]))

    def map_response(self) -> Response:
        return Response(represented(MapSerializer, current_map(self.face)))
