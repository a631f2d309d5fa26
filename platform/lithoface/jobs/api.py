from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.translation import TranslatedField
from lithoface.jobs import services
from lithoface.jobs.models import ACTIVE, Job, JobKind
from lithoface.mines.access import Ability
from lithoface.mines.views import MineView


class JobSerializer(serializers.ModelSerializer):
    message = TranslatedField(read_only=True)

    class Meta:
        model = Job
        fields = ["id", "kind", "state", "progress", "message", "cancel_requested", "created_at", "finished_at"]
        read_only_fields = fields


class ActivitySerializer(serializers.Serializer):
    jobs = JobSerializer(many=True, help_text="Training, and generation of the demo, queued or running.")
    drafts_waiting = serializers.IntegerField()


class ActivityView(MineView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(responses=ActivitySerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """What the workers are doing for this mine."""
        active = self.mine.jobs.filter(state__in=ACTIVE)
        drafts = active.filter(kind=JobKind.DRAFT).count()
        long_jobs = active.filter(kind__in=[JobKind.TRAIN, JobKind.GENERATE])
        return Response(ActivitySerializer({"jobs": long_jobs, "drafts_waiting": drafts}).data)


class CancelView(MineView):
    needs = {"POST": Ability.TRAIN}

    @extend_schema(request=None, responses=JobSerializer)
    def post(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        job = get_object_or_404(self.mine.jobs, pk=id)
        services.cancel(job)
        return Response(JobSerializer(job).data)
