from rest_framework import serializers

from lithoface.maps.bulk import MOST_FACES
from lithoface.maps.serializers.faces import PlaceSerializer


class SelectionSerializer(serializers.Serializer):
    ids = serializers.ListField(child=serializers.UUIDField(), min_length=1, max_length=MOST_FACES)


class MoveSerializer(SelectionSerializer, PlaceSerializer):
    pass


class RefusedFaceSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    code = serializers.CharField()
    message = serializers.CharField()


class BulkOutcomeSerializer(serializers.Serializer):
    done = serializers.ListField(child=serializers.UUIDField())
    refused = RefusedFaceSerializer(many=True)
