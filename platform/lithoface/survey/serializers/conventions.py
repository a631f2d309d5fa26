from django.utils.translation import gettext
from rest_framework import serializers

from lithoface.mines.models import ClassKind
from lithoface.mines.selectors import classes_of
from lithoface.survey.models import Dilution, GridUnits
from lithoface.survey.serializers.fields import FiniteField, measure


class ConventionsSerializer(serializers.Serializer):
    grid_name = serializers.CharField(max_length=100, allow_blank=True)
    units = serializers.ChoiceField(GridUnits.choices, help_text="Changing them works out every placement again.")
    metres_per_unit = serializers.FloatField(read_only=True)
    width = measure("width", allow_null=True, help_text="The usual one, for a face that is placed without its own.")
    advance = measure("advance", allow_null=True)
    densities = serializers.DictField(
        child=FiniteField(min_value=0.5, max_value=10), help_text="Tonnes a cubic metre, by the domain's class id."
    )
    dilution_definition = serializers.ChoiceField(Dilution.choices, source="dilution")

    def validate_densities(self, densities: dict[str, float]) -> dict[str, float]:
        if not densities.keys() <= set(map(str, classes_of(self.context["mine"], ClassKind.DOMAIN))):
            raise serializers.ValidationError(gettext("Each key must be the class id of one of the mine's domains."))
        return densities
