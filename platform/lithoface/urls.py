from django.urls import URLPattern, URLResolver, include, path, re_path

from lithoface.accounts import api as accounts
from lithoface.jobs import api as jobs
from lithoface.kpis import api as kpis
from lithoface.learning import api as learning
from lithoface.maps.api import editing, faces, images
from lithoface.mines import api as mines
from lithoface.review import api as review
from lithoface.web import views as web

face: list[URLPattern | URLResolver] = [
    path("map", editing.MapView.as_view()),
    path("submit", editing.SubmitView.as_view()),
    path("reopen", editing.ReopenView.as_view()),
    path("accept", review.AcceptView.as_view()),
    path("reject", review.RejectView.as_view()),
    path("drafting", learning.DraftingView.as_view()),
    path("photo/<slug:kind>", images.PhotoView.as_view(), name="photo"),
    path("revisions/<uuid:id>/mask", images.MaskView.as_view(), name="mask"),
    path("revisions/<uuid:id>/confidence", images.ConfidenceView.as_view(), name="confidence"),
]
mine: list[URLPattern | URLResolver] = [
    path("classes", mines.ClassesView.as_view()),
    path("classes/<uuid:id>", mines.ClassView.as_view()),
    path("classes/<uuid:id>/merge", mines.MergeView.as_view()),
    path("people", mines.PeopleView.as_view()),
    path("people/<uuid:id>", mines.PersonView.as_view()),
    path("headings", mines.HeadingsView.as_view()),
    path("faces", faces.FacesView.as_view()),
    path("faces/<uuid:face_id>", faces.FaceDetailView.as_view()),
    path("faces/<uuid:face_id>/", include(face)),
    path("readiness", learning.ReadinessView.as_view()),
    path("label-next", learning.LabelNextView.as_view()),
    path("separability", learning.SeparabilityView.as_view()),
    path("augmentation", learning.AugmentationView.as_view()),
    path("training", learning.TrainingView.as_view()),
    path("models", learning.ModelsView.as_view()),
    path("models/<uuid:id>/make-live", learning.MakeLiveView.as_view()),
    path("models/<uuid:id>/snapshot", learning.SnapshotView.as_view()),
    path("activity", jobs.ActivityView.as_view()),
    path("jobs/<uuid:id>/cancel", jobs.CancelView.as_view()),
    path("kpis", kpis.KpisView.as_view()),
]
api: list[URLPattern | URLResolver] = [
    path("session", accounts.SessionView.as_view()),
    path("setup", accounts.SetupView.as_view()),
    path("password", accounts.PasswordView.as_view()),
    path("mines", mines.MinesView.as_view()),
    path("mines/<uuid:mine_id>", mines.MineSettingsView.as_view()),
    path("mines/<uuid:mine_id>/", include(mine)),
]
urlpatterns = [
    path("healthz", web.health),
    path("api/v1/", include(api)),
    re_path(r"^api/", web.no_such_endpoint),
    re_path(r"^(?!static/)", web.page),
]
