from rest_framework import serializers

from lithoface.accounts.serializers import NewUserSerializer, UserSerializer, email_field, password_field
from lithoface.mines.models import Membership, Role


class PersonSerializer(serializers.ModelSerializer):
    user = UserSerializer(read_only=True)
    email = serializers.CharField(source="user.email", read_only=True)

    class Meta:
        model = Membership
        fields = ["id", "user", "email", "role"]
        read_only_fields = fields


class PersonDetailsSerializer(serializers.Serializer):
    role = serializers.ChoiceField(Role.choices)
    password = password_field(required=False)
    email = email_field(required=False)


class NewPersonSerializer(NewUserSerializer, PersonDetailsSerializer):
    pass
