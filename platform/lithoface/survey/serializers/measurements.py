from typing import Any, get_args

import msgspec
from django.utils.translation import gettext
from rest_framework import serializers

from lithoface.survey.measurements import Anchor, measurement_from
from lithoface.survey.models import PlacingMethod
from lithoface.survey.serializers.fields import measure, numbers

MOST_CONTROL_POINTS = 50
NEEDED = {
    PlacingMethod.STATION: ("station", "distance"),
    PlacingMethod.POINT: ("point", "azimuth"),
    PlacingMethod.CONTROL_POINTS: ("points",),
    PlacingMethod.ADVANCE: (),
}


class ControlPointSerializer(serializers.Serializer):
    pixel = numbers(2)
    point = numbers(3, help_text="Easting, northing and elevation.")


class MeasurementSerializer(serializers.Serializer):
    """In the units of the mine's grid, and in degrees. Each field says which methods read it."""

    method = serializers.ChoiceField(PlacingMethod.choices)
    station = serializers.CharField(max_length=100, required=False, help_text="station: its name.")
    distance = measure("distance", required=False, help_text="station: along the line, not level.")
    point = numbers(3, required=False, help_text="point: easting, northing and elevation.")
    points = serializers.ListField(
        child=ControlPointSerializer(), max_length=MOST_CONTROL_POINTS, required=False, help_text="control_points."
    )
    previous = serializers.UUIDField(required=False, help_text="advance: by default the heading's previous face.")
    advance = measure("advance", required=False, help_text="advance: by default the mine's usual one.")
    azimuth = measure("azimuth", required=False, help_text="station, point, advance: looking at the face.")
    plunge = measure("plunge", required=False, help_text="station, advance: of the line, positive up.")
    width = measure("width", required=False, help_text="station, point, advance: across the face's outline.")
    anchor = serializers.ChoiceField(get_args(Anchor), required=False, help_text="station, point: what was measured.")
    pixel = numbers(2, required=False, help_text="station, point: the measured spot, in place of `anchor`.")
    tilt = measure("plunge", required=False, help_text="station, point: 0 for a vertical face, 90 atop a raise.")


class PlacingSerializer(MeasurementSerializer):
    is_confirmed = serializers.BooleanField(default=False, help_text="Places it although it looks mistaken.")

    def validate(self, given: dict[str, Any]) -> dict[str, Any]:
        is_confirmed = given.pop("is_confirmed")
        if missing := [name for name in NEEDED[given["method"]] if name not in given]:
            raise serializers.ValidationError(dict.fromkeys(missing, gettext("This method needs it.")))
        measured = measurement_from(given)
        if idle := given.keys() - {"method", *(field.name for field in msgspec.structs.fields(measured))}:
            raise serializers.ValidationError(dict.fromkeys(sorted(idle), gettext("This method does not use it.")))
        return {"measured": measured, "is_confirmed": is_confirmed}
