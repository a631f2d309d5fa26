from uuid import UUID

from django.db.models import prefetch_related_objects
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import IgnoreAccept, image_response, validated
from lithoface.common.paging import array_page, array_schema
from lithoface.jobs.models import JobKind
from lithoface.learning import services
from lithoface.learning.models import ReportKind
from lithoface.learning.readiness import label_next, readiness
from lithoface.learning.selectors import latest_job, report_of
from lithoface.learning.serializers.stages import (
    AugmentationSerializer,
    JobStatusSerializer,
    LatestSeparabilitySerializer,
    ReadinessSerializer,
    SuggestionSerializer,
    TrainSerializer,
)
from lithoface.learning.serializers.versions import ModelSerializer, SnapshotSerializer
from lithoface.maps.views import FaceView
from lithoface.mines.access import Ability
from lithoface.mines.views import MineView


class ReadinessView(MineView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(responses=ReadinessSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """How much there is to learn from."""
        return Response(ReadinessSerializer(readiness(self.mine)).data)


class LabelNextView(MineView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(responses=SuggestionSerializer(many=True))
    def get(self, request: Request, mine_id: UUID) -> Response:
        """The unmapped faces that would teach the most."""
        return Response(SuggestionSerializer(label_next(self.mine), many=True).data)


class SeparabilityView(MineView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(responses=LatestSeparabilitySerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """Whether the domains can be told apart."""
        return Response(LatestSeparabilitySerializer({"check": report_of(self.mine, ReportKind.SEPARABILITY)}).data)


class AugmentationView(MineView):
    needs = {"GET": Ability.VIEW, "POST": Ability.TRAIN}

    @extend_schema(responses=AugmentationSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """The last preview of what training does to the mine's photos."""
        # The job first, so that one which is done never comes with the pictures of the one before.
        job, report = latest_job(self.mine, JobKind.PREVIEW), report_of(self.mine, ReportKind.AUGMENTATION)
        content = report.content if report else {"face": "", "pictures": []}
        return Response(AugmentationSerializer(content | {"job": job}).data)

    @extend_schema(request=None, responses=AugmentationSerializer)
    def post(self, request: Request, mine_id: UUID) -> Response:
        """Asks for a new one, of a photo picked at random."""
        services.request_preview(self.mine, self.user)
        return self.get(request, mine_id)


class TrainingView(MineView):
    needs = {"GET": Ability.VIEW, "POST": Ability.TRAIN}

    @extend_schema(responses=JobStatusSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        return Response(JobStatusSerializer({"job": latest_job(self.mine, JobKind.TRAIN)}).data)

    @extend_schema(request=TrainSerializer, responses={202: JobStatusSerializer})
    def post(self, request: Request, mine_id: UUID) -> Response:
        job = services.request_training(self.mine, actor=self.user, **validated(TrainSerializer, request.data))
        return Response(JobStatusSerializer({"job": job}).data, status=202)


class ModelsView(MineView):
    needs = {"GET": Ability.VIEW}

    @array_schema(ModelSerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        prefetch_related_objects([self.mine], "classes")
        models = self.mine.models.select_related("started_from").defer("snapshot", "started_from__snapshot")
        return array_page(request, ModelSerializer, models)


class MakeLiveView(MineView):
    needs = {"POST": Ability.TRAIN}

    @extend_schema(request=None, responses=ModelSerializer)
    def post(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        model = get_object_or_404(self.mine.models, pk=id)
        services.make_live(model)
        return Response(ModelSerializer(model).data)


class SnapshotView(MineView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(responses=SnapshotSerializer)
    def get(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """What a model learnt from, and how."""
        return Response(SnapshotSerializer(get_object_or_404(self.mine.models, pk=id)).data)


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


class FeaturesView(FaceView):
    needs = {"GET": Ability.VIEW}
    shows_only_photo = True
    content_negotiation_class = IgnoreAccept

    @extend_schema(responses={(200, "application/octet-stream"): OpenApiTypes.BINARY, 202: JobStatusSerializer})
    def get(self, request: Request, mine_id: UUID, face_id: UUID) -> HttpResponse:
        """What the editor needs to turn strokes into a map. Until a worker has computed it, 202: ask again."""
        if features := services.features_or_request(self.face):
            return image_response(features, "application/octet-stream")
        job = latest_job(self.mine, JobKind.FEATURES, str(self.face.photo_id))
        return Response(JobStatusSerializer({"job": job}).data, status=202, headers={"Cache-Control": "no-store"})
