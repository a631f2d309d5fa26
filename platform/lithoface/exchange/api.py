"""Imported labels count as signed, so all of this is for those who may review."""

from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import validated
from lithoface.common.paging import PageQuerySerializer, page_of
from lithoface.exchange import serializers, services
from lithoface.exchange.models import Import
from lithoface.exchange.selectors import imports_of
from lithoface.exchange.serializers import ImportDetailSerializer
from lithoface.jobs.services import cancel
from lithoface.mines.access import Ability, abilities_in
from lithoface.mines.views import MineView


def _page(request: Request, rows: QuerySet) -> dict[str, Any]:
    return page_of(rows, **validated(PageQuerySerializer, request.query_params))


class ImportsView(MineView):
    needs = {"GET": Ability.REVIEW, "POST": Ability.REVIEW}

    @extend_schema(
        operation_id="mines_imports_list",
        parameters=[PageQuerySerializer],
        responses=serializers.ImportsSerializer,
    )
    def get(self, request: Request, mine_id: UUID) -> Response:
        """The mine's imports that are still kept, newest first."""
        return Response(serializers.ImportsSerializer(_page(request, imports_of(self.mine))).data)

    @extend_schema(request=serializers.NewImportSerializer, responses={201: ImportDetailSerializer})
    def post(self, request: Request, mine_id: UUID) -> Response:
        """Begins an import. Send its `files`, have a worker `inspect` them, and then `start` it."""
        upload = services.begin(self.mine, self.user, **validated(serializers.NewImportSerializer, request.data))
        return Response(ImportDetailSerializer(upload).data, status=201)


class OneImportView(MineView):
    needs = {"POST": Ability.REVIEW}

    @cached_property
    def upload(self) -> Import:
        return get_object_or_404(imports_of(self.mine), pk=self.kwargs["id"])

    def standing(self) -> Response:
        return Response(ImportDetailSerializer(self.upload).data)


class ImportView(OneImportView):
    needs = {"GET": Ability.REVIEW, "DELETE": Ability.REVIEW}

    @extend_schema(responses=ImportDetailSerializer)
    def get(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """Its stage and progress, with the preview and the report once there are such."""
        return self.standing()

    @extend_schema(responses={204: None})
    def delete(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """Stops it, and deletes its files and its report. Faces that came in stay."""
        services.discard(self.upload)
        return Response(status=204)


class FilesView(OneImportView):
    parser_classes = [MultiPartParser]

    @extend_schema(request=serializers.ImportPieceSerializer, responses={204: None})
    def post(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """Adds a zip, or one file of a folder. A large one comes in pieces, in any order. It is safe to repeat."""
        upload, piece = self.upload, validated(serializers.ImportPieceSerializer, request.data)
        file, offset = piece["file"], piece["offset"]
        path, length = piece.get("path", file.name), piece.get("length", offset + file.size)
        services.add_piece(upload, file, file.size, path, offset, length)
        return Response(status=204)


class InspectView(OneImportView):
    @extend_schema(request=None, responses=ImportDetailSerializer)
    def post(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """Ends the upload, and asks a worker for the preview."""
        services.inspect(self.upload, self.user)
        return self.standing()


class StartView(OneImportView):
    @extend_schema(request=serializers.ImportStartSerializer, responses=ImportDetailSerializer)
    def post(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """Imports what the preview showed, signed by you. Only an administrator's import can add classes."""
        upload, choices = self.upload, validated(serializers.ImportStartSerializer, request.data)
        services.start(upload, self.user, Ability.ADMINISTER in abilities_in(self.mine), **choices)
        return self.standing()


class CancelImportView(OneImportView):
    @extend_schema(request=None, responses=ImportDetailSerializer)
    def post(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """Stops its job after the photo in hand. It can be started again."""
        if self.upload.job:
            cancel(self.upload.job)
        return self.standing()


class RemarksView(OneImportView):
    needs = {"GET": Ability.REVIEW}

    @extend_schema(parameters=[PageQuerySerializer], responses=serializers.ImportRemarksSerializer)
    def get(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """All that does not come in, and why: first the problems, and then what is passed over."""
        return Response(serializers.ImportRemarksSerializer(_page(request, self.upload.remarks.all())).data)
