from django.urls import path

from lithoface.kpis import api

mine = [
    path("kpis", api.KpisView.as_view()),
    path("kpis/faces", api.KpiFacesView.as_view()),
    path("kpis/export", api.ExportView.as_view()),
    path("kpis/targets", api.TargetsView.as_view()),
]
