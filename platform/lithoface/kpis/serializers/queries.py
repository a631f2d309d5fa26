from rest_framework import serializers

from lithoface.common.api import limit_field, offset_field
from lithoface.kpis.exports.tables import TABLES
from lithoface.kpis.scope import MOST_DAYS
from lithoface.kpis.tags import TAGS
from lithoface.maps.serializers.finding import PLAUSIBLE_DAY

DAY = "A day in the mine's time zone, itself included."


class ScopeSerializer(serializers.Serializer):
    days = serializers.IntegerField(min_value=1, max_value=MOST_DAYS, default=30, help_text="Unless `start` is given.")
    start = serializers.DateField(required=False, validators=PLAUSIBLE_DAY, help_text=DAY)
    end = serializers.DateField(required=False, validators=PLAUSIBLE_DAY, help_text=f"{DAY} Today unless given.")
    level = serializers.UUIDField(required=False)
    heading = serializers.UUIDField(required=False)
    person = serializers.UUIDField(required=False, help_text="A user who submitted or decided.")
    model = serializers.IntegerField(required=False, min_value=1, help_text="The number of the model that drafted.")


class FacesQuerySerializer(ScopeSerializer):
    of = serializers.ListField(child=serializers.ChoiceField(TAGS), min_length=1, help_text="Tags that all must hold.")
    offset = offset_field()
    limit = limit_field(default=25)


class ExportQuerySerializer(ScopeSerializer):
    file = serializers.ChoiceField(["xlsx", "csv"], default="xlsx")
    table = serializers.ChoiceField(
        list(TABLES), required=False, help_text="Unless given, an xlsx file holds all and a CSV file the summary."
    )
    of = serializers.ListField(
        child=serializers.ChoiceField(TAGS), default=list, help_text="Tags that the table of faces keeps to."
    )
