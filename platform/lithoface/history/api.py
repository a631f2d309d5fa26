from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from lithoface.common.api import IgnoreAccept, image_response
from lithoface.history.highlight import highlight
from lithoface.maps.comparing import compare
from lithoface.maps.masks import png
from lithoface.maps.models import Revision
from lithoface.maps.views import FaceView
from lithoface.mines.access import Ability


class RevisionView(FaceView):
    needs = {"GET": Ability.VIEW}

    def revision(self, revision_id: UUID) -> Revision:
        return get_object_or_404(self.face.revisions, pk=revision_id)


class ChangesView(RevisionView):
    content_negotiation_class = IgnoreAccept

    @extend_schema(responses={(200, "image/png"): OpenApiTypes.BINARY})
    def get(self, request: Request, mine_id: UUID, face_id: UUID, id: UUID, other: UUID) -> HttpResponse:
        """Covers the photo: cyan where this revision's domains differ from those of the earlier one, else clear."""
        found = compare(self.revision(other), self.revision(id), self.face.photo.size)
        return image_response(png(highlight(found.is_changed)), "image/png")
