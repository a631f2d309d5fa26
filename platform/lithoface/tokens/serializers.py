from rest_framework import serializers

from lithoface.tokens.models import Token
from lithoface.tokens.services import MOST_DAYS


class TokenSerializer(serializers.ModelSerializer):
    is_expired = serializers.BooleanField(read_only=True)

    class Meta:
        model = Token
        fields = ["id", "name", "ending", "created_at", "expires_at", "is_expired", "last_used_at"]
        read_only_fields = fields


class NewTokenSerializer(serializers.Serializer):
    name = serializers.CharField(max_length=100, help_text="What it is for.")
    days = serializers.IntegerField(
        min_value=1, max_value=MOST_DAYS, allow_null=True, default=None, help_text="Until it expires. Null is never."
    )


class CreatedTokenSerializer(serializers.Serializer):
    token = TokenSerializer()
    secret = serializers.CharField(help_text="Send it as `Authorization: Bearer SECRET`. It is shown only here.")
