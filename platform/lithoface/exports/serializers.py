from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from lithoface.exports.models import Export
from lithoface.exports.registry import FORMATS
from lithoface.exports.selectors import scope_of
from lithoface.jobs.api import JobSerializer
from lithoface.jobs.models import JobState
from lithoface.mines.naming import LONGEST_NAME


class NewExportSerializer(serializers.Serializer):
    format = serializers.ChoiceField(list(FORMATS))
    level = serializers.CharField(required=False, allow_blank=True, max_length=LONGEST_NAME, help_text="By name.")
    heading = serializers.CharField(required=False, max_length=LONGEST_NAME, help_text="By name.")
    face = serializers.UUIDField(required=False)
    with_unaccepted = serializers.BooleanField(default=False, help_text="Adds unaccepted maps, marked so.")
    with_photos = serializers.BooleanField(default=True, help_text="For the label formats.")
    with_model = serializers.BooleanField(default=True, help_text="The 3D model's surfaces, in DXF, OBJ and OMF.")
    down_is_negative = serializers.BooleanField(default=True, help_text="The sign of a dip in `survey.csv`.")


class ExportSerializer(serializers.ModelSerializer):
    format = serializers.ChoiceField(list(FORMATS), read_only=True)
    job = JobSerializer(read_only=True)
    place = serializers.SerializerMethodField(help_text="Level, heading and face, as far as chosen. Empty for a mine.")
    expires_at = serializers.DateTimeField(read_only=True)
    download = serializers.SerializerMethodField(help_text="The address of the zip, once the job is done.")

    class Meta:
        model = Export
        fields = [
            *("id", "format", "place", "with_unaccepted", "with_photos", "with_model", "down_is_negative", "job"),
            *("faces", "unplaced", "size", "expires_at", "download"),
        ]
        read_only_fields = fields

    def get_place(self, export: Export) -> list[str]:
        return list(scope_of(export).names().values())

    @extend_schema_field(serializers.CharField(allow_null=True))
    def get_download(self, export: Export) -> str | None:
        is_done = export.job.state == JobState.DONE
        return f"/api/v1/mines/{export.job.mine_id}/exports/{export.pk}/archive" if is_done else None


class ExportsSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    results = ExportSerializer(many=True)
