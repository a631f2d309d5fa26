from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import validated
from lithoface.common.paging import page_of
from lithoface.maps.views import FaceView
from lithoface.mines.access import Ability
from lithoface.mines.views import MineView
from lithoface.survey import selectors, services
from lithoface.survey.grades import grade_of
from lithoface.survey.serializers.conventions import ConventionsSerializer
from lithoface.survey.serializers.fields import SurveySearchSerializer
from lithoface.survey.serializers.grades import FaceGradeSerializer
from lithoface.survey.serializers.records import AssayPageSerializer, StationPageSerializer


class ConventionsView(MineView):
    needs = {"GET": Ability.VIEW, "PATCH": Ability.ADMINISTER}

    @extend_schema(responses=ConventionsSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """The mine's grid, its densities and its definition of dilution."""
        return Response(ConventionsSerializer(selectors.conventions_of(self.mine)).data)

    @extend_schema(request=ConventionsSerializer, responses=ConventionsSerializer)
    def patch(self, request: Request, mine_id: UUID) -> Response:
        """Changes the fields that are given. `densities` replaces them all."""
        changes = ConventionsSerializer(data=request.data, partial=True, context={"mine": self.mine})
        changes.is_valid(raise_exception=True)
        conventions = services.set_conventions(self.mine, self.user, **changes.validated_data)
        return Response(ConventionsSerializer(conventions).data)


class StationsView(MineView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(parameters=[SurveySearchSerializer], responses=StationPageSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """By name."""
        query = validated(SurveySearchSerializer, request.query_params)
        stations = selectors.stations_of(self.mine, query.pop("search"))
        return Response(StationPageSerializer(page_of(stations, **query)).data)


class StationView(MineView):
    needs = {"DELETE": Ability.MAP}

    @extend_schema(responses={204: None})
    def delete(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """Only a station from which no face was ever placed."""
        services.delete_station(get_object_or_404(self.mine.stations, pk=id))
        return Response(status=204)


class AssaysView(MineView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(parameters=[SurveySearchSerializer], responses=AssayPageSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """The newest first, with those that were replaced. `search` is a part of a sample's id."""
        query = validated(SurveySearchSerializer, request.query_params)
        assays = selectors.assays_of(self.mine, query.pop("search"))
        return Response(AssayPageSerializer(page_of(assays, **query)).data)


class GradeView(FaceView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(responses=FaceGradeSerializer)
    def get(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """The samples, grade and dilution of the map that the editor opens, accepted or not."""
        return Response(FaceGradeSerializer(grade_of(self.face)).data)
