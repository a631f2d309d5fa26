from django.urls import path

from lithoface.history import api

face = [
    path("withdraw", api.WithdrawView.as_view()),
    path("revisions", api.RevisionsView.as_view()),
    path("revisions/<uuid:id>/map", api.RevisionMapView.as_view()),
    path("revisions/<uuid:id>/differences/<uuid:other>", api.DifferencesView.as_view()),
    path("revisions/<uuid:id>/changes/<uuid:other>", api.ChangesView.as_view(), name="changes"),
]
