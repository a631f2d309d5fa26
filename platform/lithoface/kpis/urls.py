from django.urls import path

from lithoface.kpis import api

mine = [
    path("kpis", api.KpisView.as_view()),
]
