from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import represented
from lithoface.common.translation import TranslatedField
from lithoface.jobs import services
from lithoface.jobs.models import QUEUES, Job, JobKind, JobState
from lithoface.jobs.selectors import active_long_jobs, count_active_drafts, served_duties
from lithoface.mines.access import Ability
from lithoface.mines.views import MineView


class JobSerializer(serializers.ModelSerializer):
    message = TranslatedField(read_only=True)
    has_no_worker = serializers.SerializerMethodField(help_text="It is queued, and no worker is there to take it.")

    class Meta:
        model = Job
        fields = [
            *("id", "kind", "state", "progress", "message", "has_no_worker"),
            *("cancel_requested", "created_at", "finished_at"),
        ]
        read_only_fields = fields

    def get_has_no_worker(self, job: Job) -> bool:
        return job.state == JobState.QUEUED and QUEUES[job.kind] not in served_duties()


class ActivitySerializer(serializers.Serializer):
    jobs = JobSerializer(many=True, help_text="Training, and generation of the demo, queued or running.")
    drafts_waiting = serializers.IntegerField()
    drafts_have_no_worker = serializers.BooleanField(help_text="Drafts wait, and no worker is there to make them.")


class ActivityView(MineView):
    needs = {"GET": Ability.VIEW}

    @extend_schema(responses=ActivitySerializer)
    def get(self, request: Request, mine_id: UUID) -> Response:
        """What the workers are doing for this mine."""
        [drafts], long_jobs = count_active_drafts(self.mine.pk), active_long_jobs(self.mine.pk)
        has_no_worker = drafts > 0 and QUEUES[JobKind.DRAFT] not in served_duties()
        activity = {"jobs": long_jobs, "drafts_waiting": drafts, "drafts_have_no_worker": has_no_worker}
        return Response(represented(ActivitySerializer, activity))


class CancelView(MineView):
    needs = {"POST": Ability.TRAIN}

    @extend_schema(request=None, responses=JobSerializer)
    def post(self, request: Request, mine_id: UUID, id: UUID) -> Response:
        """Cancels a job. One that is running stops at its next report."""
        job = get_object_or_404(self.mine.jobs, pk=id)
        services.cancel(job)
        return Response(JobSerializer(job).data)
