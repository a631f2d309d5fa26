from django.urls import path

from lithoface.model3d import api

face = [path("forecast", api.ForecastView.as_view())]
mine = [
    path("model/builds", api.BuildsView.as_view()),
    path("model/places", api.PlacesView.as_view()),
    path("model/scene", api.SceneView.as_view()),
    path("model/meshes/<slug:key>", api.MeshView.as_view(), name="mesh"),
]
