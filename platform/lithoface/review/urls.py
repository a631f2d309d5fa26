from django.urls import path

from lithoface.review import api

face = [
    path("accept", api.AcceptView.as_view()),
    path("reject", api.RejectView.as_view()),
]
