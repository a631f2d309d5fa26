"""Finds exports, and the places that people name."""

from contextlib import suppress
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from lithoface.accounts.models import User
from lithoface.common.errors import Refusal
from lithoface.common.names import name_key
from lithoface.exports.exported import file_stem
from lithoface.exports.models import KEPT_FOR, Export
from lithoface.exports.scope import Scope
from lithoface.learning.models import ModelVersion
from lithoface.learning.selectors import required_live_model
from lithoface.maps.models import Face
from lithoface.mines.models import Heading, Level, Mine
from lithoface.mines.selectors import headings_of

SHOWN_WITH = ("job__mine", "job__created_by", "level", "heading__level", "face__heading__level")
MOST_NAMED = 12


def exports_of(mine: Mine, user: User) -> QuerySet[Export]:
    own = Export.objects.filter(job__mine=mine, job__created_by=user, job__created_at__gt=timezone.now() - KEPT_FOR)
    return own.select_related(*SHOWN_WITH).order_by("-job__created_at")


def scope_of(export: Export) -> Scope:
    choices = (export.with_unaccepted, export.with_photos, export.with_model, export.down_is_negative)
    return Scope(export.job.mine, export.level, export.heading, export.face, *choices, export.job.created_by)


def download_name(export: Export) -> str:
    scope = scope_of(export)
    return f"{file_stem(scope.mine.name, *scope.names().values()) or 'lithoface'}-{export.format}.zip"


def model_numbered(mine: Mine, number: int | None) -> ModelVersion:
    if number is None:
        return required_live_model(mine)
    if model := mine.models.filter(number=number).first():
        return model
    raise Refusal(f"{mine.name} has no model {number}. `lithoface models` lists them.")


def place_named(
    mine: Mine, level: str | None = None, heading: str | None = None, face: str | UUID | None = None
) -> tuple[Level | None, Heading | None, Face | None]:
    """Only the narrowest is given back. An empty level is that of the headings whose level nobody has given."""
    found_level = None if level is None else _level(mine, level)
    if face is not None:
        faces = Scope(mine, found_level).faces()
        return None, None, _face(faces if heading is None else faces.filter(heading__key=name_key(heading)), str(face))
    return (found_level, None, None) if heading is None else (None, _heading(mine, found_level, heading), None)


def _level(mine: Mine, name: str) -> Level:
    if level := mine.levels.filter(key=name_key(name)).first():
        return level
    problem = gettext('No level is named "%(name)s". This mine has: %(known)s.')
    raise Refusal(problem % {"name": name, "known": _listed(mine.levels.order_by("key"))})


def _heading(mine: Mine, level: Level | None, name: str) -> Heading:
    headings = headings_of(mine).filter(level=level) if level else headings_of(mine)
    match list(headings.filter(key=name_key(name))):
        case [heading]:
            return heading
        case []:
            problem = gettext('No heading is named "%(name)s". Choose from: %(known)s.')
            raise Refusal(problem % {"name": name, "known": _listed(headings)})
    raise Refusal(gettext('Several levels have a heading named "%(name)s". Give the level too.') % {"name": name})


def _face(faces: QuerySet[Face], name: str) -> Face:
    ids = []
    with suppress(ValueError):
        ids = list(faces.filter(pk=UUID(name)).values_list("pk", flat=True))
    ids = ids or [pk for pk, theirs in faces.values_list("pk", "name") if name_key(theirs) == name_key(name)]
    if not ids:
        raise Refusal(gettext('No face there has the name or the id "%(name)s".') % {"name": name})
    if len(ids) > 1:
        raise Refusal(gettext('Several faces are named "%(name)s". Give the heading too, or the id.') % {"name": name})
    return faces.get(pk=ids[0])


def _listed(places: QuerySet[Level] | QuerySet[Heading]) -> str:
    names = list(dict.fromkeys(places.exclude(name="").values_list("name", flat=True)))
    return ", ".join(names[:MOST_NAMED] + ["…"] * (len(names) > MOST_NAMED)) or gettext("none yet")
