from django.urls import path

from lithoface.inbox import api

mine = [
    path("inbox", api.InboxView.as_view()),
    path("inbox/unread", api.UnreadView.as_view()),
    path("inbox/read", api.ReadView.as_view()),
    path("inbox/email", api.OwnEmailView.as_view()),
]
