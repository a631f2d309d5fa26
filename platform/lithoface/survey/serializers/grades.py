from rest_framework import serializers

from lithoface.survey.models import Dilution
from lithoface.survey.serializers.records import AssaySerializer


class FaceSampleSerializer(serializers.Serializer):
    mark_id = serializers.CharField()
    sample_id = serializers.CharField(allow_blank=True)
    is_channel = serializers.BooleanField()
    length = serializers.FloatField(allow_null=True, help_text="Metres, of a channel on a placed face.")
    class_id = serializers.IntegerField(allow_null=True, help_text="Null where it lies in no one domain of the face.")
    assays = AssaySerializer(many=True)


class DomainGradeSerializer(serializers.Serializer):
    class_id = serializers.IntegerField()
    is_ore = serializers.BooleanField()
    area = serializers.FloatField(allow_null=True, help_text="Square metres, once the face is placed.")
    density = serializers.FloatField(allow_null=True)
    share = serializers.FloatField(help_text="Of the tonnes, or of the area unless `uses_density`.")
    grades = serializers.DictField(child=serializers.FloatField(), help_text="By element, of those that were sampled.")


class ElementGradeSerializer(serializers.Serializer):
    element = serializers.CharField()
    unit = serializers.CharField(allow_blank=True)
    grade = serializers.FloatField(help_text="Of the sampled domains.")
    sampled_share = serializers.FloatField()
    at_least = serializers.FloatField(help_text="Of the whole face, were the unsampled domains barren.")
    unsampled = serializers.ListField(child=serializers.IntegerField())


class FaceGradeSerializer(serializers.Serializer):
    samples = FaceSampleSerializer(many=True)
    domains = DomainGradeSerializer(many=True)
    elements = ElementGradeSerializer(many=True)
    uses_density = serializers.BooleanField()
    has_outline = serializers.BooleanField(help_text="Without one, all of the photo counts as the face.")
    unmapped_share = serializers.FloatField(help_text="Of the face's area. It counts in no grade.")
    dilution = serializers.FloatField(allow_null=True, help_text="A ratio. Null where the face has no ore.")
    dilution_definition = serializers.ChoiceField(Dilution.choices)
