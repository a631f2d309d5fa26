from django.urls import URLPattern, URLResolver, include, path

from lithoface.accounts import api as accounts
from lithoface.history import urls as history
from lithoface.inbox import urls as inbox
from lithoface.jobs import api as jobs
from lithoface.kpis import urls as kpis
from lithoface.learning import urls as learning
from lithoface.maps import urls as maps
from lithoface.mines import api as mines
from lithoface.opinions import urls as opinions
from lithoface.review import urls as review

face: list[URLPattern | URLResolver] = [
    *maps.face,
    *learning.face,
    *review.face,
    *history.face,
]
mine: list[URLPattern | URLResolver] = [
    *maps.mine,
    *learning.mine,
    *review.mine,
    *inbox.mine,
    *opinions.mine,
    *kpis.mine,
    path("classes", mines.ClassesView.as_view()),
    path("classes/<uuid:id>", mines.ClassView.as_view()),
    path("classes/<uuid:id>/merge", mines.MergeView.as_view()),
    path("people", mines.PeopleView.as_view()),
    path("people/<uuid:id>", mines.PersonView.as_view()),
    path("headings", mines.HeadingsView.as_view()),
    path("faces/<uuid:face_id>/", include(face)),
    path("activity", jobs.ActivityView.as_view()),
    path("jobs/<uuid:id>/cancel", jobs.CancelView.as_view()),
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
    path("api/v1/", include(api)),
    path("", include("lithoface.web.urls")),
]
