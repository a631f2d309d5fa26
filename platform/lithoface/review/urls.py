from django.urls import path

from lithoface.review import api

mine = [
    path("review-queue", api.QueueView.as_view()),
]
face = [
    path("review", api.ReviewView.as_view()),
    path("accept", api.AcceptView.as_view()),
    path("reject", api.RejectView.as_view()),
]
