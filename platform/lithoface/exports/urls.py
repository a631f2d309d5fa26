from django.urls import URLPattern, path

from lithoface.exports import api

face: list[URLPattern] = []
mine = [
    path("exports", api.ExportsView.as_view()),
    path("exports/<uuid:id>", api.ExportView.as_view()),
    path("exports/<uuid:id>/cancel", api.CancelView.as_view()),
    path("exports/<uuid:id>/archive", api.ArchiveView.as_view()),
]
