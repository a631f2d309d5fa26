from collections.abc import Callable
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import validated
from lithoface.maps import bulk, faces
from lithoface.maps.models import Face
from lithoface.maps.serializers.bulk import BulkOutcomeSerializer, MoveSerializer, SelectionSerializer
from lithoface.mines.access import Ability
from lithoface.mines.views import MineView

on_a_selection = extend_schema(request=SelectionSerializer, responses=BulkOutcomeSerializer)


class BulkView(MineView):
    needs = {"POST": Ability.MAP}

    def for_each(self, action: Callable[[Face], None]) -> Response:
        ids = validated(SelectionSerializer, self.request.data)["ids"]
        return Response(BulkOutcomeSerializer(bulk.for_each(self.mine, ids, action)).data)


class MoveView(BulkView):
    @extend_schema(request=MoveSerializer, responses=BulkOutcomeSerializer)
    def post(self, request: Request, mine_id: UUID) -> Response:
        """Puts the faces in a heading, which is created if it is new. With neither name, they leave their heading."""
        move = validated(MoveSerializer, request.data)
        return self.for_each(lambda face: faces.describe_face(face, move["level"], move["heading"]))


class SubmitView(BulkView):
    @extend_schema(operation_id="mines_faces_submit_many", request=SelectionSerializer, responses=BulkOutcomeSerializer)
    def post(self, request: Request, mine_id: UUID) -> Response:
        """Submits each map as it stands, unless somebody else drew on it last or it is rejected and unchanged."""
        return self.for_each(lambda face: bulk.submit_unopened(face, self.user))


class AcceptProposalsView(BulkView):
    @on_a_selection
    def post(self, request: Request, mine_id: UUID) -> Response:
        """Gives each face the name, level and heading of its `proposal`."""
        return self.for_each(faces.accept_proposal)


class DismissProposalsView(BulkView):
    @on_a_selection
    def post(self, request: Request, mine_id: UUID) -> Response:
        """Drops each face's `proposal`."""
        return self.for_each(faces.dismiss_proposal)
