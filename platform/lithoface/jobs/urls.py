from django.urls import path

from lithoface.jobs import api

mine = [
    path("activity", api.ActivityView.as_view()),
    path("jobs/<uuid:id>/cancel", api.CancelView.as_view()),
]
