from django.conf import settings
from django.http import HttpResponseRedirect
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.accounts.api import PublicView
from lithoface.accounts.models import User
from lithoface.accounts.serializers import SessionSerializer
from lithoface.accounts.signing_in import company, resets, serializers
from lithoface.common.api import SessionCookie, validated
from lithoface.common.errors import Refusal

NEXT_PAGE = "lithoface.next"
PROBLEM = "lithoface.problem"


class OptionsView(PublicView):
    @extend_schema(responses=serializers.SignInOptionsSerializer)
    def get(self, request: Request) -> Response:
        """What the sign-in page offers besides a password."""
        options = {
            "company": settings.OIDC_NAME if settings.OIDC_ISSUER else None,
            "can_reset": resets.is_offered(),
            "problem": request.session.pop(PROBLEM, None),
        }
        return Response(serializers.SignInOptionsSerializer(options).data)


class ForgottenPasswordView(PublicView):
    @extend_schema(request=serializers.ForgottenPasswordSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """E-mails a link, if the name is somebody's who has set their own address."""
        resets.ask(**validated(serializers.ForgottenPasswordSerializer, request.data))
        return Response(status=204)


class ResetPasswordView(PublicView):
    @extend_schema(request=serializers.ResetPasswordSerializer, responses=SessionSerializer)
    def post(self, request: Request) -> Response:
        """Sets the password with the link's token, ends that person's other sign-ins, and signs them in."""
        return self.sign_in(resets.complete(**validated(serializers.ResetPasswordSerializer, request.data)))


class CompanyView(PublicView):
    # A personal token must not be able to add a way into its account.
    authentication_classes = [SessionCookie]

    @extend_schema(request=serializers.CompanySignInSerializer, responses=serializers.CompanyAddressSerializer)
    def post(self, request: Request) -> Response:
        """Begins an OpenID Connect sign-in."""
        asked = validated(serializers.CompanySignInSerializer, request.data)
        linking = request.user if asked["link"] and isinstance(request.user, User) else None
        if asked["link"] and not linking:
            raise NotAuthenticated
        request.session[NEXT_PAGE] = asked["next"]
        return Response({"address": company.begin(request, linking)})


class CallbackView(PublicView):
    @extend_schema(exclude=True)
    def get(self, request: Request) -> HttpResponseRedirect:
        page = request.session.pop(NEXT_PAGE, "/")
        try:
            self.sign_in(company.finish(request))
        except Refusal as refusal:
            # Not in the address, where anybody could put words of their own on our page.
            request.session[PROBLEM] = str(refusal)
            page = "/company-sign-in"
        return HttpResponseRedirect(settings.SITE_URL + page)
