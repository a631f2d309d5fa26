from django.contrib.auth.validators import UnicodeUsernameValidator
from rest_framework import serializers

from lithoface.accounts.models import User


def password_field(*, required: bool = True) -> serializers.CharField:
    return serializers.CharField(max_length=1024, trim_whitespace=False, required=required)


def email_field(*, required: bool = True) -> serializers.EmailField:
    return serializers.EmailField(max_length=254, allow_blank=True, required=required, help_text="Empty for none.")


class UserSerializer(serializers.ModelSerializer):
    name = serializers.CharField(source="__str__")
    is_site_administrator = serializers.BooleanField(source="is_superuser")

    class Meta:
        model = User
        fields = ["id", "username", "name", "is_site_administrator"]
        read_only_fields = fields


class SessionSerializer(serializers.Serializer):
    user = UserSerializer(allow_null=True)
    needs_setup = serializers.BooleanField(help_text="Nobody can sign in until the printed set-up link is opened.")


class SignInSerializer(serializers.Serializer):
    username = serializers.CharField(max_length=150)
    password = password_field()


class NewUserSerializer(serializers.Serializer):
    username = serializers.CharField(max_length=50, validators=[UnicodeUsernameValidator()])
    name = serializers.CharField(max_length=150, allow_blank=True, default="")


class SetupSerializer(NewUserSerializer):
    token = serializers.CharField(max_length=100)
    password = password_field()


class PasswordChangeSerializer(serializers.Serializer):
    current_password = password_field()
    new_password = password_field()
