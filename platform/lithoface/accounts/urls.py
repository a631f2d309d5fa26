from django.urls import path

from lithoface.accounts import api as accounts
from lithoface.accounts.signing_in import api as signing_in

api = [
    path("session", accounts.SessionView.as_view()),
    path("setup", accounts.SetupView.as_view()),
    path("password", accounts.PasswordView.as_view()),
    path("password/forgotten", signing_in.ForgottenPasswordView.as_view()),
    path("password/reset", signing_in.ResetPasswordView.as_view()),
    path("sign-in-options", signing_in.OptionsView.as_view()),
    path("company-sign-in", signing_in.CompanyView.as_view()),
    path("company-sign-in/callback", signing_in.CallbackView.as_view()),
]
