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
from lithoface.common.translation import in_readers_language
from lithoface.jobs.models import QUEUES, JobKind
from lithoface.jobs.selectors import served_duties
from lithoface.maps.models import Face
from lithoface.maps.views import FaceView, opening_maps
from lithoface.mines.access import Ability
from lithoface.mines.models import ClassKind
from lithoface.mines.selectors import classes_of
from lithoface.mines.views import MineView
from lithoface.model3d import scene, selectors, services
from lithoface.model3d.ground.limits import MARGIN, REACH
from lithoface.model3d.serializers.builds import BuildPageSerializer, BuildQuerySerializer
from lithoface.model3d.serializers.forecast import ForecastSerializer
from lithoface.model3d.serializers.scene import ModelPlaceSerializer, SceneQuerySerializer, SceneSerializer
from lithoface.survey.selectors import conventions_of

BINARY = "application/octet-stream"


class BuildsView(MineView):
    needs = {"GET": Ability.VIEW, "POST": Ability.MAP}

    @extend_schema(parameters=[BuildQuerySerializer], responses=BuildPageSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """The versions of the 3D model, newest first."""
        query = validated(BuildQuerySerializer, request.query_params)
        problem = selectors.problem_of(self.mine)
        is_updating = not problem and selectors.pending_changes(self.mine).exists()
        page = {
            "count": self.mine.builds.count(),
            "is_updating": is_updating,
            "has_no_worker": is_updating and QUEUES[JobKind.BUILD] not in served_duties(),
            "problem": in_readers_language(problem),
            "reach_metres": REACH,
            "margin_metres": MARGIN,
            "results": self.mine.builds.all()[query["offset"] :][: query["limit"]],
        }
        return Response(BuildPageSerializer(page, context={"blind_to": selectors.blind_to(self.mine, self.user)}).data)

    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, mine_id: UUID) -> Response:
        """Checks every face, and builds what is out of date. Only a failed build calls for it."""
        services.rebuild(self.mine)
        return Response(status=204)


class PlacesView(MineView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(responses=ModelPlaceSerializer(many=True))
    def get(self, request: Request, mine_id: UUID) -> Response:
        """The headings that have placed faces."""
        return Response(ModelPlaceSerializer(scene.places_of(self.mine), many=True).data)


@method_decorator(gzip_page, name="dispatch")
class SceneView(MineView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(parameters=[SceneQuerySerializer], responses=SceneSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """The faces as they are placed now, each with its mesh in one build. All is in metres of the mine grid."""
        query = validated(SceneQuerySerializer, request.query_params)
        number = query.get("build")
        build = get_object_or_404(self.mine.builds, number=number) if number else selectors.latest_build(self.mine)
        placed = scene.placed(self.mine, query.get("level"), query.get("heading"))
        if query["newest"]:
            placed = scene.newest_first(placed, query.get("face"))
        page = {
            "count": placed.count(),
            "build": build.number if build else None,
            "origin": scene.origin_of(self.mine),
            "faces": scene.scene_faces(self.mine, self.user, placed[query["offset"] :][: query["limit"]], build),
        }
        return Response(SceneSerializer(page).data)


@method_decorator(gzip_page, name="dispatch")
class MeshView(MineView):
    needs = {"GET": Ability.VIEW}
    content_negotiation_class = IgnoreAccept

    @extend_schema(responses={(200, BINARY): OpenApiTypes.BINARY})
    def get(self, request: Request, mine_id: UUID, key: str) -> HttpResponse:
        """The surfaces round one face, in the format that docs/api.md gives. They never change."""
        chunk = get_object_or_404(self.mine.chunks, pk=key)
        for face in Face.objects.filter(pk__in=selectors.blind_to(self.mine, self.user) & set(chunk.sources)):
            opening_maps.send(Face, face=face, user=self.user)
        return image_response(selectors.packed(chunk), BINARY)


@method_decorator(gzip_page, name="dispatch")
class ForecastView(FaceView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(responses=ForecastSerializer)
    def get(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """What other faces foretell of this one, in its photo's pixels, and how a map under review departs from it."""
        # Imported here, so that the server loads SciPy only once a forecast is asked for.
        from lithoface.model3d.forecasting import forecast_for

        context = {"domains": classes_of(self.mine, ClassKind.DOMAIN), "conventions": conventions_of(self.mine)}
        return Response(ForecastSerializer(forecast_for(self.face, self.user), context=context).data)
