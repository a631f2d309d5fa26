from zoneinfo import available_timezones

from django.utils.translation import gettext, gettext_lazy
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from lithoface.geometry.document import MAX_CLASS_ID
from lithoface.mines.access import Ability, abilities_in
from lithoface.mines.models import ClassKind, Heading, MapClass, Mine, Policy, Role


class MapClassSerializer(serializers.ModelSerializer):
    class Meta:
        model = MapClass
        fields = ["id", "kind", "class_id", "code", "name", "colour", "is_ore", "policy", "retired", "merged_into"]
        read_only_fields = fields


class ClassDetailsSerializer(serializers.Serializer):
    name = serializers.CharField(max_length=100)
    code = serializers.RegexField(
        r"^[A-Za-z0-9_-]+$",
        max_length=12,
        required=False,
        error_messages={"invalid": gettext_lazy("Use only the letters A to Z, digits, - and _.")},
    )
    colour = serializers.RegexField(
        r"^#[0-9a-fA-F]{6}$", required=False, error_messages={"invalid": gettext_lazy("Give a colour such as #56b4e9.")}
    )
    is_ore = serializers.BooleanField(required=False)
    policy = serializers.ChoiceField(Policy.choices, required=False)
    retired = serializers.BooleanField(required=False)


class NewClassSerializer(ClassDetailsSerializer):
    kind = serializers.ChoiceField(ClassKind.choices)


class MergeSerializer(serializers.Serializer):
    into = serializers.IntegerField(
        min_value=1, max_value=MAX_CLASS_ID, help_text="The class id of the domain that stays."
    )


class MineSerializer(serializers.ModelSerializer):
    role = serializers.ChoiceField(Role.choices, read_only=True)
    abilities = serializers.SerializerMethodField()
    classes = MapClassSerializer(many=True, read_only=True)

    class Meta:
        model = Mine
        fields = [
            "id",
            "name",
            "time_zone",
            "allows_self_review",
            "retrain_after",
            "second_opinion_percent",
            "is_generated",
            "role",
            "abilities",
            "classes",
        ]
        read_only_fields = fields

    @extend_schema_field(serializers.ListField(child=serializers.ChoiceField(Ability.choices)))
    def get_abilities(self, mine: Mine) -> list[Ability]:
        return abilities_in(mine)


class MineSettingsSerializer(serializers.Serializer):
    name = serializers.CharField(max_length=100)
    time_zone = serializers.CharField(max_length=64, required=False)
    allows_self_review = serializers.BooleanField(required=False)
    retrain_after = serializers.IntegerField(min_value=0, max_value=10_000, required=False)
    second_opinion_percent = serializers.IntegerField(min_value=0, max_value=100, required=False)

    def validate_time_zone(self, name: str) -> str:
        if name not in available_timezones():
            raise serializers.ValidationError(gettext("Give a time zone such as America/Lima."))
        return name


class HeadingSerializer(serializers.ModelSerializer):
    level = serializers.CharField(source="level.name")

    class Meta:
        model = Heading
        fields = ["id", "level", "name"]
        read_only_fields = fields
