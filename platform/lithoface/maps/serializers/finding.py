from django.core.validators import MaxValueValidator, MinValueValidator
from rest_framework import serializers

from lithoface.common.api import limit_field, offset_field
from lithoface.maps.finding import FIRST_DAY, LAST_DAY, Order
from lithoface.maps.models import PhotoKind, State
from lithoface.maps.serializers.faces import FaceSerializer

PLAUSIBLE_DAY = [MinValueValidator(FIRST_DAY), MaxValueValidator(LAST_DAY)]
DAY = "A day in the mine's time zone, itself included. A face with no capture time counts as captured when added."


class FaceFilterSerializer(serializers.Serializer):
    state = serializers.ListField(child=serializers.ChoiceField(State.choices), required=False)
    kind = serializers.ChoiceField(PhotoKind.choices, required=False)
    search = serializers.CharField(
        max_length=255, allow_blank=True, required=False, help_text="Words of the name, file name, level or heading."
    )
    my_work = serializers.BooleanField(default=False, help_text="Faces that you added, drew on or submitted.")
    captured_from = serializers.DateField(required=False, validators=PLAUSIBLE_DAY, help_text=DAY)
    captured_to = serializers.DateField(required=False, validators=PLAUSIBLE_DAY, help_text=DAY)


class FaceQuerySerializer(FaceFilterSerializer):
    level = serializers.UUIDField(required=False)
    heading = serializers.UUIDField(required=False)
    no_heading = serializers.BooleanField(default=False)
    order = serializers.ChoiceField(Order.choices, default=Order.ADDED)
    oldest_first = serializers.BooleanField(default=False, help_text="Reverses the order.")
    offset = offset_field()
    limit = limit_field(default=48)


class FacePageSerializer(serializers.Serializer):
    count = serializers.IntegerField(help_text="Faces that match the filter.")
    counts = serializers.DictField(
        child=serializers.IntegerField(), help_text="By state, the faces that match the rest of the filter."
    )
    results = FaceSerializer(many=True)


class HeadingOnLevelSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    name = serializers.CharField()
    level_id = serializers.UUIDField()
    level = serializers.CharField(source="level.name")


class CountedHeadingSerializer(HeadingOnLevelSerializer):
    count = serializers.IntegerField()


class PlacesSerializer(serializers.Serializer):
    headings = CountedHeadingSerializer(many=True)
    no_heading = serializers.IntegerField()
