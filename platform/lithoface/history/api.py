from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.decorators import method_decorator
from django.views.decorators.gzip import gzip_page
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import IgnoreAccept, image_response, validated
from lithoface.common.paging import array_page, array_schema
from lithoface.history import services
from lithoface.history.differences import differences
from lithoface.history.highlight import highlight
from lithoface.history.selectors import steps_of
from lithoface.history.serializers import (
    DifferencesSerializer,
    RevisionMapSerializer,
    RevisionSerializer,
    WithdrawalSerializer,
)
from lithoface.maps.comparing import compare
from lithoface.maps.masks import png
from lithoface.maps.models import Revision
from lithoface.maps.serializers.maps import MapSerializer
from lithoface.maps.views import FaceView
from lithoface.mines.access import Ability


class WithdrawView(FaceView):
    needs = {"POST": Ability.REVIEW}

    @extend_schema(request=WithdrawalSerializer, responses=MapSerializer)
    def post(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Takes the accepted map back. It stays in the history, and no longer stands."""
        services.withdraw(self.face, self.user, **validated(WithdrawalSerializer, request.data))
        return self.map_response()


class RevisionsView(FaceView):
    needs = {"GET": Ability.VIEW}

    @array_schema(RevisionSerializer)
    def get(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """The face's revisions, oldest first."""
        return array_page(request, RevisionSerializer, steps_of(self.face))


class RevisionView(FaceView):
    needs = {"GET": Ability.VIEW}

    def revision(self, revision_id: UUID) -> Revision:
        return get_object_or_404(self.face.revisions, pk=revision_id)


@method_decorator(gzip_page, name="dispatch")
class RevisionMapView(RevisionView):
    @extend_schema(responses=RevisionMapSerializer)
    def get(self, request: Request, mine_id: UUID, face_id: UUID, id: UUID) -> Response:
        """The map of one revision."""
        return Response(RevisionMapSerializer(self.revision(id)).data)


class DifferencesView(RevisionView):
    @extend_schema(responses=DifferencesSerializer)
    def get(self, request: Request, mine_id: UUID, face_id: UUID, id: UUID, other: UUID) -> Response:
        """How this revision differs from the earlier one."""
        found = differences(self.revision(other), self.revision(id), self.face.photo.size)
        return Response(DifferencesSerializer(found).data)


class ChangesView(RevisionView):
    content_negotiation_class = IgnoreAccept

    @extend_schema(responses={(200, "image/png"): OpenApiTypes.BINARY})
    def get(self, request: Request, mine_id: UUID, face_id: UUID, id: UUID, other: UUID) -> HttpResponse:
        """Covers the photo: cyan where this revision's domains differ from those of the earlier one, else clear."""
        found = compare(self.revision(other), self.revision(id), self.face.photo.size)
        return image_response(png(highlight(found.is_changed)), "image/png")
