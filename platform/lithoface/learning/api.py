from uuid import UUID

from django.db.models import prefetch_related_objects
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import validated
from lithoface.jobs.models import JobKind
from lithoface.learning import services
from lithoface.learning.labels import readiness
from lithoface.learning.selectors import latest_job
from lithoface.learning.serializers import JobStatusSerializer, ModelSerializer, ReadinessSerializer, TrainSerializer
from lithoface.maps.views import FaceView
from lithoface.mines.access import Ability
from lithoface.mines.views import MineView


class ReadinessView(MineView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(responses=ReadinessSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """How much there is to learn from."""
        return Response(ReadinessSerializer(readiness(self.mine)).data)


class TrainingView(MineView):
    needs = {"GET": Ability.VIEW, "POST": Ability.TRAIN}

    @extend_schema(responses=JobStatusSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        return Response(JobStatusSerializer({"job": latest_job(self.mine, JobKind.TRAIN)}).data)

    @extend_schema(request=TrainSerializer, responses={202: JobStatusSerializer})
    def post(self, request: Request, mine_id: UUID) -> Response:
        job = services.request_training(self.mine, validated(TrainSerializer, request.data)["minutes"], self.user)
        return Response(JobStatusSerializer({"job": job}).data, status=202)


class ModelsView(MineView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(responses=ModelSerializer(many=True))
    def get(self, request: Request, mine_id: UUID) -> Response:
        prefetch_related_objects([self.mine], "classes")
        return Response(ModelSerializer(self.mine.models.all(), many=True).data)


class MakeLiveView(MineView):
    needs = {"POST": Ability.TRAIN}

    @extend_schema(request=None, responses=ModelSerializer)
    def post(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        model = get_object_or_404(self.mine.models, pk=id)
        services.make_live(model)
        return Response(ModelSerializer(model).data)


class DraftingView(FaceView):
    needs = {"GET": Ability.VIEW, "POST": Ability.MAP}

    @extend_schema(responses=JobStatusSerializer)
    def get(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Whether this face's draft is on its way, done, or failed."""
        return Response(JobStatusSerializer({"job": latest_job(self.mine, JobKind.DRAFT, str(self.face.pk))}).data)

    @extend_schema(request=None, responses=JobStatusSerializer)
    def post(self, request: Request, mine_id: UUID, face_id: UUID) -> Response:
        """Asks again for a draft that failed."""
        services.request_drafts(self.mine, only=self.face)
        return self.get(request, mine_id, face_id)
