from django.urls import URLPattern, path

from lithoface.opinions import api

face: list[URLPattern] = []
mine = [
    path("opinions", api.AgreementsView.as_view()),
    path("opinions/waiting", api.WaitingView.as_view()),
    path("opinions/<uuid:id>", api.OpinionView.as_view()),
    path("opinions/<uuid:id>/finish", api.FinishView.as_view()),
    path("opinions/<uuid:id>/decline", api.DeclineView.as_view()),
]
