from rest_framework import serializers

from lithoface.accounts.serializers import NewUserSerializer, UserSerializer, password_field
from lithoface.mines.models import Membership, Role


class PersonSerializer(serializers.ModelSerializer):
    user = UserSerializer(read_only=True)

    class Meta:
        model = Membership
        fields = ["id", "user", "role"]
        read_only_fields = fields


class PersonDetailsSerializer(serializers.Serializer):
    role = serializers.ChoiceField(Role.choices)
    password = password_field(required=False)


class NewPersonSerializer(NewUserSerializer, PersonDetailsSerializer):
    pass
