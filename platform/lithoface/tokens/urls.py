from django.urls import path

from lithoface.tokens.api import TokensView, TokenView

api = [
    path("tokens", TokensView.as_view()),
    path("tokens/<uuid:id>", TokenView.as_view()),
]
