import io
from functools import cached_property
from uuid import UUID

from django.http import FileResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import IgnoreAccept, validated
from lithoface.common.paging import PageQuerySerializer, page_of
from lithoface.exports import selectors, services
from lithoface.exports.exported import file_stem
from lithoface.exports.models import Export
from lithoface.exports.scope import Scope
from lithoface.exports.serializers import (
    ExportSerializer,
    ExportsSerializer,
    NewExportSerializer,
)
from lithoface.exports.trained.package import model_archive
from lithoface.jobs.services import cancel
from lithoface.maps.views import FaceView
from lithoface.mines.access import Ability
from lithoface.mines.views import MineView

ZIP, PDF = "application/zip", "application/pdf"


class ExportsView(MineView):
    needs = {"GET": Ability.VIEW, "POST": Ability.VIEW}

    @extend_schema(operation_id="mines_exports_list", parameters=[PageQuerySerializer], responses=ExportsSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """Your exports that are still kept, newest first."""
        query = validated(PageQuerySerializer, request.query_params)
        return Response(ExportsSerializer(page_of(selectors.exports_of(self.mine, self.user), **query)).data)

    @extend_schema(request=NewExportSerializer, responses={201: ExportSerializer})
    def post(self, request: Request, mine_id: UUID) -> Response:
        """Starts an export of the mine, or of one level, heading or face."""
        export = services.request_export(self.mine, self.user, **validated(NewExportSerializer, request.data))
        return Response(ExportSerializer(export).data, status=201)


class OwnExportView(MineView):
    @cached_property
    def export(self) -> Export:
        return get_object_or_404(selectors.exports_of(self.mine, self.user), pk=self.kwargs["id"])


class ExportView(OwnExportView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(responses=ExportSerializer)
    def get(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """How far it has come."""
        return Response(ExportSerializer(self.export).data)


class CancelView(OwnExportView):
    needs = {"POST": Ability.VIEW}

    @extend_schema(request=None, responses=ExportSerializer)
    def post(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        cancel(self.export.job)
        return Response(ExportSerializer(self.export).data)


class ArchiveView(OwnExportView):
    needs = {"GET": Ability.VIEW}
    content_negotiation_class = IgnoreAccept

    @extend_schema(responses={(200, ZIP): OpenApiTypes.BINARY})
    def get(self, request: Request, mine_id: UUID, id: UUID) -> FileResponse:
        """The zip of a finished export."""
        archive, name = services.open_archive(self.export), selectors.download_name(self.export)
        return FileResponse(archive, as_attachment=True, filename=name, content_type=ZIP)


class SheetView(FaceView):
    needs = {"GET": Ability.VIEW}
    content_negotiation_class = IgnoreAccept

    @extend_schema(responses={(200, PDF): OpenApiTypes.BINARY})
    def get(self, request: Request, mine_id: UUID, face_id: UUID) -> FileResponse:
        """The face on one page: its standing map, or else its current one, marked as not accepted."""
        # Imported late, since most of the server's processes never draw a page.
        from lithoface.exports.sheet.page import sheet_of

        current = next(Scope(self.mine, face=self.face, with_unaccepted=True).maps(), None)
        name = f"{file_stem(self.face.name) or 'face'}.pdf"
        return FileResponse(
            io.BytesIO(sheet_of(self.face, current)), as_attachment=True, filename=name, content_type=PDF
        )


class OnnxView(MineView):
    needs = {"GET": Ability.VIEW}
    content_negotiation_class = IgnoreAccept

    @extend_schema(responses={(200, ZIP): OpenApiTypes.BINARY})
    def get(self, request: Request, mine_id: UUID, id: UUID) -> FileResponse:
        """A zip of the model's networks, its classes, preprocessing and scores, and a script that runs it."""
        model = get_object_or_404(self.mine.models.defer("snapshot"), pk=id)
        name = f"{file_stem(self.mine.name) or 'lithoface'}-model-{model.number}.zip"
        return FileResponse(model_archive(model), as_attachment=True, filename=name, content_type=ZIP)
