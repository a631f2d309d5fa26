from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from lithoface.common.api import limit_field, offset_field
from lithoface.common.translation import TranslatedField
from lithoface.jobs.models import QUEUE_NAMES, Job, Presence


class GpuSerializer(serializers.Serializer):
    name = serializers.CharField()
    memory_bytes = serializers.IntegerField()
    used_memory_bytes = serializers.IntegerField()


class WorkerProcessSerializer(serializers.ModelSerializer):
    duties = serializers.ListField(child=serializers.CharField(), help_text="Its queues, and `scheduler`.")
    gpus = GpuSerializer(many=True)
    is_present = serializers.BooleanField(help_text="It has reported in the last 30 seconds.")

    class Meta:
        model = Presence
        fields = ["name", "host", "duties", "gpus", "free_disk_bytes", "seen_at", "is_present"]
        read_only_fields = fields


class JobQueueSerializer(serializers.Serializer):
    name = serializers.ChoiceField(QUEUE_NAMES)
    has_worker = serializers.BooleanField(help_text="One is running, or `serve` starts one when there is work.")
    queued = serializers.IntegerField()
    running = serializers.IntegerField()
    longest_wait_seconds = serializers.FloatField()


class SiteStatusSerializer(serializers.Serializer):
    version = serializers.CharField()
    database = serializers.CharField()
    uses_redis = serializers.BooleanField()
    can_reach_queues = serializers.BooleanField()
    has_scheduler = serializers.BooleanField()
    disk_bytes = serializers.IntegerField(help_text="Of the disk that holds the web server's data folder.")
    free_disk_bytes = serializers.IntegerField()
    reserved_disk_bytes = serializers.IntegerField(help_text="Uploads are refused that would leave less than this.")
    processes = WorkerProcessSerializer(many=True)
    queues = JobQueueSerializer(many=True, help_text="Of this mine, or of all for an administrator of the site.")


class FailedJobFaceSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    name = serializers.CharField()


class FailedJobSerializer(serializers.ModelSerializer):
    message = TranslatedField(read_only=True)
    mine_name = serializers.CharField(source="mine.name", read_only=True)
    face = serializers.SerializerMethodField()

    class Meta:
        model = Job
        fields = ["id", "kind", "message", "finished_at", "mine", "mine_name", "face"]
        read_only_fields = fields

    @extend_schema_field(FailedJobFaceSerializer(allow_null=True))
    def get_face(self, job: Job) -> dict[str, Any] | None:
        face = self.context["faces"].get(job.subject)
        return face and FailedJobFaceSerializer(face).data


class FailedJobQuerySerializer(serializers.Serializer):
    offset = offset_field()
    limit = limit_field(20)


class FailedJobPageSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    results = FailedJobSerializer(many=True)


class RetriedSerializer(serializers.Serializer):
    retried = serializers.IntegerField()
