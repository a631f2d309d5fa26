from uuid import UUID

from django.core.files.storage import default_storage
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from lithoface.common.api import IgnoreAccept, image_response
from lithoface.maps.masks import coloured, load_raster, png
from lithoface.maps.views import FaceView
from lithoface.mines.access import Ability
from lithoface.mines.models import ClassKind
from lithoface.mines.selectors import classes_of
from lithoface.photos.files import LONGEST_SIDES, rendition
from lithoface.photos.tiles import tile


class ImageView(FaceView):
    needs = {"GET": Ability.VIEW}
    content_negotiation_class = IgnoreAccept


class PhotoView(ImageView):
    shows_only_photo = True

    @extend_schema(responses={(200, "image/jpeg"): OpenApiTypes.BINARY})
    def get(self, request: Request, mine_id: UUID, face_id: UUID, kind: str) -> HttpResponse:
        """The upright photo: `thumbnail`, `preview` or `full`."""
        if kind not in LONGEST_SIDES:
            raise Http404
        return image_response(rendition(self.face.photo, kind), "image/jpeg")


class TileView(ImageView):
    shows_only_photo = True

    @extend_schema(responses={(200, "image/jpeg"): OpenApiTypes.BINARY})
    def get(self, request: Request, mine_id: UUID, face_id: UUID, halvings: int, column: int, row: int) -> HttpResponse:
        """1,024 px square of the upright photo, with its size halved so many times."""
        image = tile(self.face.photo, halvings, column, row)
        if image is None:
            raise Http404
        return image_response(image, "image/jpeg")


class MaskView(ImageView):
    @extend_schema(responses={(200, "image/png"): OpenApiTypes.BINARY})
    def get(self, request: Request, mine_id: UUID, face_id: UUID, id: UUID) -> HttpResponse:
        """An imported mask, as an indexed image of class ids."""
        revision = get_object_or_404(self.face.revisions.exclude(mask=""), pk=id)
        image = coloured(load_raster(revision.mask), classes_of(self.mine, ClassKind.DOMAIN))
        # Not cached, since the domains' colours can change.
        return HttpResponse(png(image), "image/png")


class ConfidenceView(ImageView):
    @extend_schema(responses={(200, "image/png"): OpenApiTypes.BINARY})
    def get(self, request: Request, mine_id: UUID, face_id: UUID, id: UUID) -> HttpResponse:
        """A draft's confidence, as a grey image that covers the photo. 255 is sure."""
        revision = get_object_or_404(self.face.revisions.exclude(confidence=""), pk=id)
        with default_storage.open(revision.confidence) as stored:
            return image_response(stored.read(), "image/png")
