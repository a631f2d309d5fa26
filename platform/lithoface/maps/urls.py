from django.urls import path

from lithoface.maps.api import bulk, editing, faces, images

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
    path("faces/places", faces.PlacesView.as_view()),
    path("faces/move", bulk.MoveView.as_view()),
    path("faces/submit", bulk.SubmitView.as_view()),
    path("faces/accept-proposals", bulk.AcceptProposalsView.as_view()),
    path("faces/dismiss-proposals", bulk.DismissProposalsView.as_view()),
    path("faces/<uuid:face_id>", faces.FaceDetailView.as_view(), name="face"),
]
