from django.urls import path

from lithoface.maps.api import editing, faces, images

face = [
    path("map", editing.MapView.as_view()),
    path("submit", editing.SubmitView.as_view()),
    path("reopen", editing.ReopenView.as_view()),
    path("photo/<slug:kind>", images.PhotoView.as_view(), name="photo"),
    path("tiles/<int:halvings>/<int:column>/<int:row>", images.TileView.as_view()),
    path("revisions/<uuid:id>/mask", images.MaskView.as_view(), name="mask"),
    path("revisions/<uuid:id>/confidence", images.ConfidenceView.as_view(), name="confidence"),
]
mine = [
    path("faces", faces.FacesView.as_view()),
    path("faces/<uuid:face_id>", faces.FaceDetailView.as_view(), name="face"),
]
