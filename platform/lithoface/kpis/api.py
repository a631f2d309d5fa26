from uuid import UUID

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import IgnoreAccept, represented, validated
from lithoface.kpis.exports.files import MEDIA_TYPES, export
from lithoface.kpis.listing import behind, named
from lithoface.kpis.report import Report
from lithoface.kpis.scope import scope_of
from lithoface.kpis.serializers.faces import KpiFacesSerializer
from lithoface.kpis.serializers.queries import ExportQuerySerializer, FacesQuerySerializer, ScopeSerializer
from lithoface.kpis.serializers.report import KpisSerializer
from lithoface.kpis.serializers.targets import KpiTargetsSerializer
from lithoface.kpis.services import set_targets
from lithoface.mines.access import Ability
from lithoface.mines.views import MineView


class KpisView(MineView):
    needs = {"GET": Ability.SEE_KPIS}

    @extend_schema(parameters=[ScopeSerializer], responses=KpisSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        scope = scope_of(self.mine, **validated(ScopeSerializer, request.query_params))
        return Response(represented(KpisSerializer, Report(scope)))


class KpiFacesView(MineView):
    needs = {"GET": Ability.SEE_KPIS}

    @extend_schema(parameters=[FacesQuerySerializer], responses=KpiFacesSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """The faces behind a figure."""
        query = validated(FacesQuerySerializer, request.query_params)
        tags, offset, limit = query.pop("of"), query.pop("offset"), query.pop("limit")
        records = behind(Report(scope_of(self.mine, **query)).total.records, tags)
        page = {"count": len(records), "results": named(records[offset : offset + limit])}
        return Response(KpiFacesSerializer(page).data)


class ExportView(MineView):
    needs = {"GET": Ability.SEE_KPIS}
    content_negotiation_class = IgnoreAccept

    @extend_schema(parameters=[ExportQuerySerializer], responses={(200, each): bytes for each in MEDIA_TYPES.values()})
    def get(self, request: Request, mine_id: UUID) -> HttpResponse:
        query = validated(ExportQuerySerializer, request.query_params)
        file, table, tags = query.pop("file"), query.pop("table", None), query.pop("of")
        name, content = export(Report(scope_of(self.mine, **query)), file, table, tags)
        headers = {"Content-Disposition": content_disposition_header(True, name)}
        return HttpResponse(content, MEDIA_TYPES[file], headers=headers)


class TargetsView(MineView):
    # Whoever answers for the figures sets their targets.
    needs = {"PUT": Ability.SEE_KPIS}

    @extend_schema(request=KpiTargetsSerializer, responses=KpiTargetsSerializer)
    def put(self, request: Request, mine_id: UUID) -> Response:
        """A target that is left out stays as it is, and null removes one."""
        targets = set_targets(self.mine, **validated(KpiTargetsSerializer, request.data))
        return Response(KpiTargetsSerializer(targets).data)
