from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from lithoface.common.translation import TranslatedField
from lithoface.exchange.archives import MAX_BYTES
from lithoface.exchange.models import LONGEST_PATH, Import, ImportRemark, ImportStage
from lithoface.exchange.selectors import suggestions
from lithoface.geometry.document import MAX_CLASS_ID
from lithoface.jobs.api import JobSerializer
from lithoface.maps.models import PhotoKind
from lithoface.maps.serializers.faces import PlaceSerializer
from lithoface.mines.models import ClassKind
from lithoface.mines.naming import LONGEST_NAME


class NewImportSerializer(serializers.Serializer):
    name = serializers.CharField(max_length=255, help_text="Of the zip or the folder, for the list of imports.")


class ImportPieceSerializer(serializers.Serializer):
    file = serializers.FileField(allow_empty_file=True, help_text="A whole file, or a piece of one: at most 500 MB.")
    path = serializers.CharField(
        max_length=LONGEST_PATH, trim_whitespace=False, required=False, help_text="In the folder. Else its own name."
    )
    offset = serializers.IntegerField(min_value=0, max_value=MAX_BYTES, default=0, help_text="Of a piece, in bytes.")
    length = serializers.IntegerField(min_value=0, required=False, help_text="Of the whole file that a piece is from.")


class FoundClassSerializer(serializers.Serializer):
    name = serializers.CharField()
    found_as = serializers.ChoiceField(ClassKind.choices, help_text="Boxes are objects, and all else is domains.")
    photos = serializers.IntegerField()
    shapes = serializers.IntegerField(help_text="A mask counts as one.")
    kind = serializers.ChoiceField(ClassKind.choices, help_text="Of the class that is suggested.")
    class_id = serializers.IntegerField(allow_null=True, help_text="Null where the mine has no class of this name.")


class RemarkCountsSerializer(serializers.Serializer):
    problems = serializers.IntegerField(help_text="Files and photos that do not come in. `remarks` names them.")
    notes = serializers.IntegerField(help_text="Shapes, classes and files that are passed over.")


class ImportPreviewSerializer(RemarkCountsSerializer):
    formats = serializers.ListField(child=serializers.CharField(), help_text="`folders` counts only for core.")
    photos = serializers.IntegerField()
    labelled = serializers.IntegerField()
    matched = serializers.IntegerField(help_text="Photos of the mine that labels were matched to by name.")
    classes = FoundClassSerializer(many=True)


class ImportReportSerializer(RemarkCountsSerializer):
    new = serializers.IntegerField(help_text="Photos.")
    known = serializers.IntegerField(help_text="Photos that the mine had.")
    regions = serializers.IntegerField()
    masks = serializers.IntegerField()
    boxes = serializers.IntegerField()
    new_classes = serializers.ListField(child=serializers.CharField())


class ImportSerializer(serializers.ModelSerializer):
    stage = serializers.ChoiceField(ImportStage.choices, read_only=True)
    created_by = serializers.CharField(read_only=True)
    expires_at = serializers.DateTimeField(read_only=True)
    job = JobSerializer(read_only=True, allow_null=True)
    report = ImportReportSerializer(read_only=True, allow_null=True)

    class Meta:
        model = Import
        fields = ["id", "name", "stage", "created_by", "created_at", "expires_at", "files", "size", "job", "report"]
        read_only_fields = fields


class ImportDetailSerializer(ImportSerializer):
    preview = serializers.SerializerMethodField()

    class Meta(ImportSerializer.Meta):
        fields = [*ImportSerializer.Meta.fields, "preview"]

    @extend_schema_field(ImportPreviewSerializer(allow_null=True))
    def get_preview(self, upload: Import) -> dict[str, Any] | None:
        return upload.preview and ImportPreviewSerializer(upload.preview | {"classes": suggestions(upload)}).data


class ClassChoiceSerializer(serializers.Serializer):
    name = serializers.CharField(max_length=LONGEST_NAME, help_text="As in the preview.")
    found_as = serializers.ChoiceField(ClassKind.choices, help_text="As in the preview.")
    skip = serializers.BooleanField(required=False)
    kind = serializers.ChoiceField(ClassKind.choices, required=False, help_text="Without it, as it was found.")
    class_id = serializers.IntegerField(
        min_value=1, max_value=MAX_CLASS_ID, allow_null=True, required=False, help_text="Without it, a new class."
    )
    new_name = serializers.CharField(max_length=LONGEST_NAME, required=False, help_text="Without it, `name`.")


class ImportStartSerializer(PlaceSerializer):
    kind = serializers.ChoiceField(PhotoKind.choices, default=PhotoKind.FACE, source="photo_kind")
    classes = ClassChoiceSerializer(many=True, default=list, help_text="Those left out go where the preview suggests.")


class ImportRemarkSerializer(serializers.ModelSerializer):
    text = TranslatedField(read_only=True)

    class Meta:
        model = ImportRemark
        fields = ["is_problem", "file", "text", "times"]
        read_only_fields = fields


class ImportsSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    results = ImportSerializer(many=True)


class ImportRemarksSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    results = ImportRemarkSerializer(many=True)
