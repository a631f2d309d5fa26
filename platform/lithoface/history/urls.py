from django.urls import path

from lithoface.history import api

face = [
    path("revisions/<uuid:id>/changes/<uuid:other>", api.ChangesView.as_view(), name="changes"),
]
