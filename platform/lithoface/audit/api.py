from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.audit.selectors import deeds
from lithoface.audit.serializers import AuditPageSerializer, AuditQuerySerializer
from lithoface.common.api import validated
from lithoface.mines.access import Ability
from lithoface.mines.views import MineView


class AuditView(MineView):
    needs = {"GET": Ability.ADMINISTER}

    @extend_schema(parameters=[AuditQuerySerializer], responses=AuditPageSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """Who did what in this mine, and with the accounts of its people, newest first."""
        count, results = deeds(self.mine, self.user, **validated(AuditQuerySerializer, request.query_params))
        return Response(AuditPageSerializer({"count": count, "results": results}).data)
