from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import validated
from lithoface.kpis.selectors import kpis
from lithoface.mines.access import Ability
from lithoface.mines.views import MineView


class PeriodSerializer(serializers.Serializer):
    days = serializers.IntegerField(min_value=1, max_value=3660, default=30)


class FiguresSerializer(serializers.Serializer):
    start = serializers.DateField(help_text="The period's first day, in the mine's time zone.")
    accepted = serializers.IntegerField()
    rejected = serializers.IntegerField()
    acceptance_rate = serializers.FloatField(allow_null=True, help_text="Acceptances as a share of all decisions.")
    cycles = serializers.IntegerField(help_text="Faces accepted for the first time.")
    median_hours = serializers.FloatField(allow_null=True, help_text="From capture to first acceptance.")
    p90_hours = serializers.FloatField(allow_null=True)


class KpisSerializer(serializers.Serializer):
    total = FiguresSerializer()
    step = serializers.ChoiceField(["day", "week"])
    series = FiguresSerializer(many=True)
    open_faces = serializers.IntegerField(help_text="Faces that are not accepted, now.")
    simulated_decisions = serializers.IntegerField(help_text="How many of the decisions the demo made up.")


class KpisView(MineView):
    needs = {"GET": Ability.SEE_KPIS}

    @extend_schema(parameters=[PeriodSerializer], responses=KpisSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        return Response(KpisSerializer(kpis(self.mine, **validated(PeriodSerializer, request.query_params))).data)
