from datetime import date

from django.core.validators import MaxValueValidator, MinValueValidator
from rest_framework import serializers

from lithoface.accounts.serializers import UserSerializer
from lithoface.audit.selectors import Topic
from lithoface.common.api import limit_field, offset_field
from lithoface.common.translation import TranslatedField

# The first and last days that Python knows run out of its range in some time zones.
PLAUSIBLE = [MinValueValidator(date(1900, 1, 1)), MaxValueValidator(date(9000, 1, 1))]


class AuditQuerySerializer(serializers.Serializer):
    person = serializers.CharField(max_length=150, required=False, help_text="A username.")
    topic = serializers.ChoiceField(Topic.choices, required=False)
    day = serializers.DateField(required=False, validators=PLAUSIBLE, help_text="On the mine's clock.")
    offset = offset_field()
    limit = limit_field(50)


class DeedSerializer(serializers.Serializer):
    at = serializers.DateTimeField()
    actor = UserSerializer(allow_null=True, help_text="Null for a model, a command or a watched folder.")
    action = TranslatedField()
    subject = serializers.CharField()
    face_id = serializers.UUIDField(allow_null=True)
    face_name = serializers.CharField(allow_null=True)
    is_simulated = serializers.BooleanField()


class AuditPageSerializer(serializers.Serializer):
    count = serializers.IntegerField()
    results = DeedSerializer(many=True)
