from rest_framework import serializers

from lithoface.accounts.serializers import password_field


class SignInOptionsSerializer(serializers.Serializer):
    company = serializers.CharField(allow_null=True, help_text="The name of the OpenID Connect provider.")
    can_reset = serializers.BooleanField()
    problem = serializers.CharField(allow_null=True, help_text="Why the last company sign-in failed. It is told once.")


class ForgottenPasswordSerializer(serializers.Serializer):
    name = serializers.CharField(max_length=254, help_text="A username or an e-mail address.")


class ResetPasswordSerializer(serializers.Serializer):
    token = serializers.CharField(max_length=400)
    password = password_field()


class CompanySignInSerializer(serializers.Serializer):
    next = serializers.RegexField(r"\A/[!-~]*\Z", max_length=1000, default="/", help_text="The page to come back to.")
    link = serializers.BooleanField(default=False, help_text="Adds it to the account that is signed in.")


class CompanyAddressSerializer(serializers.Serializer):
    address = serializers.URLField()
