from django.urls import URLPattern, URLResolver, include, path

from lithoface.accounts import urls as accounts
from lithoface.audit import urls as audit
from lithoface.exchange import urls as exchange
from lithoface.exports import urls as exports
from lithoface.history import urls as history
from lithoface.inbox import urls as inbox
from lithoface.jobs import urls as jobs
from lithoface.kpis import urls as kpis
from lithoface.learning import urls as learning
from lithoface.maps import urls as maps
from lithoface.mines import api as mines
from lithoface.model3d import urls as model3d
from lithoface.operations import urls as operations
from lithoface.opinions import urls as opinions
from lithoface.review import urls as review
from lithoface.survey import urls as survey
from lithoface.tokens import urls as tokens

face: list[URLPattern | URLResolver] = [
    *maps.face,
    *learning.face,
    *review.face,
    *history.face,
    *survey.face,
    *model3d.face,
    *exports.face,
]
mine: list[URLPattern | URLResolver] = [
    *maps.mine,
    *learning.mine,
    *review.mine,
    *inbox.mine,
    *opinions.mine,
    *kpis.mine,
    *jobs.mine,
    *survey.mine,
    *model3d.mine,
    *exports.mine,
    *exchange.mine,
    *audit.mine,
    path("classes", mines.ClassesView.as_view()),
    path("classes/<uuid:id>", mines.ClassView.as_view()),
    path("classes/<uuid:id>/merge", mines.MergeView.as_view()),
    path("people", mines.PeopleView.as_view()),
    path("people/<uuid:id>", mines.PersonView.as_view()),
    path("headings", mines.HeadingsView.as_view()),
    path("faces/<uuid:face_id>/", include(face)),
]
api: list[URLPattern | URLResolver] = [
    *tokens.api,
    *operations.api,
    *accounts.api,
    path("mines", mines.MinesView.as_view()),
    path("mines/<uuid:mine_id>", mines.MineSettingsView.as_view()),
    path("mines/<uuid:mine_id>/", include(mine)),
]
urlpatterns = [
    path("api/v1/", include(api)),
    path("", include("lithoface.rest.urls")),
    *operations.site,
    path("", include("lithoface.web.urls")),
]
handler400 = "lithoface.rest.errors.bad_request"
handler500 = "lithoface.rest.errors.server_error"
