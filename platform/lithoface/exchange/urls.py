from django.urls import path

from lithoface.exchange import api

mine = [
    path("imports", api.ImportsView.as_view()),
    path("imports/<uuid:id>", api.ImportView.as_view()),
    path("imports/<uuid:id>/files", api.FilesView.as_view()),
    path("imports/<uuid:id>/inspect", api.InspectView.as_view()),
    path("imports/<uuid:id>/start", api.StartView.as_view()),
    path("imports/<uuid:id>/cancel", api.CancelImportView.as_view()),
    path("imports/<uuid:id>/remarks", api.RemarksView.as_view()),
]
