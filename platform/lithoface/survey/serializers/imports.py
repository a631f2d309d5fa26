from typing import get_args

from rest_framework import serializers

from lithoface.survey.importing.report import MOST_SHOWN, Outcome
from lithoface.survey.measurements import Anchor


class TableUploadSerializer(serializers.Serializer):
    file = serializers.FileField(allow_empty_file=True, help_text="CSV or xlsx.")
    store = serializers.BooleanField(default=False, help_text="Without it, the answer is a preview.")
    is_confirmed = serializers.BooleanField(default=False, help_text="Takes the doubtful rows too.")
    decimal_mark = serializers.ChoiceField([(".", "point"), (",", "comma")], required=False)
    sheet = serializers.CharField(max_length=100, required=False, trim_whitespace=False)
    is_swapped = serializers.BooleanField(default=False, help_text="Exchanges eastings and northings.")
    anchor = serializers.ChoiceField(get_args(Anchor), default="centre", help_text="Of positions: what was measured.")


class TableRowSerializer(serializers.Serializer):
    line = serializers.IntegerField()
    name = serializers.CharField(allow_blank=True)
    outcome = serializers.ChoiceField(Outcome.choices)
    reading = serializers.CharField(allow_blank=True)
    message = serializers.CharField(allow_blank=True)


class TableCountsSerializer(serializers.Serializer):
    new = serializers.IntegerField()
    revised = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    empty = serializers.IntegerField()
    doubtful = serializers.IntegerField()
    refused = serializers.IntegerField()


class TableReportSerializer(serializers.Serializer):
    is_stored = serializers.BooleanField(help_text="The new and the revised rows were stored.")
    counts = TableCountsSerializer()
    rows = TableRowSerializer(many=True, help_text=f"The first {MOST_SHOWN}, those with a problem first.")
    ignored_columns = serializers.ListField(child=serializers.CharField())
    notes = serializers.ListField(child=serializers.CharField())
    sheet = serializers.CharField(source="table.sheet", allow_blank=True)
    sheets = serializers.ListField(source="table.sheets", child=serializers.CharField())
