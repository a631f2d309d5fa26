from django.urls import path

from lithoface.exports import api

face = [path("sheet", api.SheetView.as_view())]
mine = [
    path("exports", api.ExportsView.as_view()),
    path("exports/<uuid:id>", api.ExportView.as_view()),
    path("exports/<uuid:id>/cancel", api.CancelView.as_view()),
    path("exports/<uuid:id>/archive", api.ArchiveView.as_view()),
    path("models/<uuid:id>/onnx", api.OnnxView.as_view()),
]
