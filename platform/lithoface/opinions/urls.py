from django.urls import path

from lithoface.opinions import api

mine = [
    path("opinions", api.AgreementsView.as_view()),
    path("opinions/waiting", api.WaitingView.as_view()),
    path("opinions/<uuid:id>", api.OpinionView.as_view()),
    path("opinions/<uuid:id>/finish", api.FinishView.as_view()),
    path("opinions/<uuid:id>/decline", api.DeclineView.as_view()),
]
