from collections.abc import Callable
from typing import ClassVar
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import validated
from lithoface.common.tables.cells import MAX_BYTES
from lithoface.mines.access import Ability
from lithoface.mines.views import MineView
from lithoface.survey.importing.assays import import_assays
from lithoface.survey.importing.positions import import_positions
from lithoface.survey.importing.report import Options, Report
from lithoface.survey.importing.stations import import_stations
from lithoface.survey.serializers.imports import TableReportSerializer, TableUploadSerializer


class TableImportView(MineView):
    needs = {"POST": Ability.MAP}
    parser_classes = [MultiPartParser]
    importer: ClassVar[Callable[..., Report]]

    @extend_schema(request=TableUploadSerializer, responses=TableReportSerializer)
    def post(self, request: Request, mine_id: UUID) -> Response:
        """Says what the table would change, and with `store` changes it. A row with a problem is left out."""
        options = validated(TableUploadSerializer, request.data)
        file = options.pop("file")
        report = type(self).importer(self.mine, file.read(MAX_BYTES + 1), Options(file.name, self.user, **options))
        return Response(TableReportSerializer(report).data)


class StationImportView(TableImportView):
    importer = import_stations


class PositionImportView(TableImportView):
    importer = import_positions


class AssayImportView(TableImportView):
    importer = import_assays
