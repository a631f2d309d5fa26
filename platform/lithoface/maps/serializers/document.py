from typing import Any, get_args

import msgspec
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from lithoface.geometry.document import Document
from lithoface.geometry.marks import MAX_TEXT, Destination, LineKind, PointKind


def _path(*, required: bool = True) -> serializers.ListField:
    point = serializers.ListField(child=serializers.FloatField(), min_length=2, max_length=2)
    return serializers.ListField(child=point, required=required)


class RegionSerializer(serializers.Serializer):
    id = serializers.CharField()
    class_id = serializers.IntegerField()
    rings = serializers.ListField(child=_path())


class ObjectBoxSerializer(serializers.Serializer):
    id = serializers.CharField()
    class_id = serializers.IntegerField()
    box = serializers.ListField(child=serializers.FloatField(), min_length=4, max_length=4)
    score = serializers.FloatField(required=False)
    outline = _path(required=False)


class MarkSerializer(serializers.Serializer):
    id = serializers.CharField()
    kind = serializers.ChoiceField([*get_args(LineKind), *get_args(PointKind)])
    points = _path()
    text = serializers.CharField(required=False, allow_blank=True, max_length=MAX_TEXT)
    dip = serializers.FloatField(required=False, min_value=0, max_value=90)
    dip_direction = serializers.FloatField(required=False, min_value=0, max_value=360)


class CallSerializer(serializers.Serializer):
    destination = serializers.ChoiceField(get_args(Destination))
    by = serializers.CharField()
    at = serializers.DateTimeField()


class DocumentSerializer(serializers.Serializer):
    """A partition of the upright photo, in pixels that are multiples of 1/16, and what is marked on it."""

    regions = RegionSerializer(many=True)
    objects = ObjectBoxSerializer(many=True)
    outline = _path(required=False)
    marks = MarkSerializer(many=True, required=False)
    call = CallSerializer(required=False)
    assisted = serializers.BooleanField(required=False)


@extend_schema_field(DocumentSerializer)
class DocumentField(serializers.Field):
    """The serializers above only describe a document: they would make a Python call for every coordinate."""

    def to_internal_value(self, data: Any) -> Document:
        try:
            return Document.from_json(data)
        except msgspec.ValidationError as error:
            raise serializers.ValidationError(str(error)) from error

    def to_representation(self, value: dict[str, Any]) -> dict[str, Any]:
        return value
