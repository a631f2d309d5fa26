"""The steps of an import from the page or the API: upload, inspect, start."""

from collections.abc import Collection
from pathlib import PureWindowsPath
from typing import IO, Any

from django.db import transaction
from django.utils.translation import gettext

from lithoface.accounts.models import User
from lithoface.common.disk import require_room
from lithoface.common.errors import Conflict, Forbidden, Refusal
from lithoface.common.files import content_hash, store_as
from lithoface.common.names import name_key
from lithoface.exchange import archives
from lithoface.exchange.conventions import FOLDERS_FORMAT
from lithoface.exchange.models import Import, ImportStage
from lithoface.exchange.selectors import classes_by_key, suggestions
from lithoface.exchange.targets import NO_NEW_CLASSES, Target
from lithoface.jobs import services as jobs
from lithoface.jobs.models import JobKind
from lithoface.maps.models import PhotoKind
from lithoface.mines.models import MapClass, Mine
from lithoface.mines.naming import rename
from lithoface.mines.selectors import classes_of


def begin(mine: Mine, user: User, name: str) -> Import:
    return mine.imports.create(name=name, created_by=user)


def add_piece(upload: Import, file: IO[bytes], size: int, path: str, offset: int, length: int) -> None:
    """Sending a piece again takes the place of the first, so a request whose answer was lost can be repeated."""
    parts = PureWindowsPath(path).parts
    if not 0 < len(parts) <= archives.MAX_DEPTH or archives.leaves_its_folder(path):
        raise Refusal(gettext("A file's path must stay inside the upload, as in images/a.jpg."))
    if offset + size > length:
        raise Refusal(gettext("This piece ends past the length that was given for its file."))
    _require_stage(upload, [ImportStage.UPLOADING])
    if max(upload.size + size, length) > archives.MAX_BYTES or upload.files >= archives.MAX_FILES:
        raise archives.too_many(upload.name)
    require_room(size)
    sha256 = content_hash(file)
    store_as(f"{upload.folder}/{sha256}", file)
    with transaction.atomic():
        _lock(upload, [ImportStage.UPLOADING])
        place: dict[str, Any] = {"path": "/".join(parts), "offset": offset}
        before = upload.pieces.filter(**place).first()
        upload.pieces.update_or_create(defaults={"size": size, "length": length, "sha256": sha256}, **place)
        upload.files += not before and not offset
        upload.size += size - (before.size if before else 0)
        upload.save()


@transaction.atomic
def inspect(upload: Import, user: User) -> None:
    _lock(upload, [ImportStage.UPLOADING, ImportStage.INSPECTING, ImportStage.REFUSED])
    if upload.stage != ImportStage.INSPECTING:
        _queue(upload, JobKind.INSPECT, user)


@transaction.atomic
def start(upload: Import, user: User, may_create: bool, classes: list[dict[str, Any]], **filing: str) -> None:
    """A class that `classes` leaves out goes where the preview suggests."""
    _lock(upload, [ImportStage.READY])
    is_bare = (upload.preview or {})["formats"] == [FOLDERS_FORMAT] and filing["photo_kind"] != PhotoKind.CORE
    wishes = {(each["found_as"], name_key(each["name"])): each for each in suggestions(upload)}
    for wish in classes:
        if (key := (wish["found_as"], name_key(wish["name"]))) not in wishes:
            raise Refusal(gettext('The preview has no class "%(name)s" of that kind.') % {"name": wish["name"]})
        wishes[key] = wish
    choices = [] if is_bare else [(key, _target(upload, wish)) for key, wish in wishes.items()]
    known = classes_by_key(upload.mine)
    if not may_create and (new := next((to for _, to in choices if to and to.key not in known), None)):
        raise Forbidden(NO_NEW_CLASSES % {"name": new.name})
    upload.report = None
    _queue(upload, JobKind.IMPORT, user, choices=choices, may_create=may_create, filing=filing)


@transaction.atomic
def discard(upload: Import) -> None:
    """Faces that came in stay."""
    _lock(upload, ImportStage.values)
    if upload.job:
        jobs.cancel(upload.job)
    upload.is_discarded = True
    upload.save()


def _target(upload: Import, wish: dict[str, Any]) -> Target | None:
    if wish.get("skip"):
        return None
    kind = wish.get("kind") or wish["found_as"]
    if wish.get("class_id") is None:
        rename(new := MapClass(), wish.get("new_name") or wish["name"])
        return Target(kind, new.name)
    if not (own := classes_of(upload.mine, kind).get(wish["class_id"])):
        raise Refusal(gettext('The class chosen for "%(name)s" does not exist.') % {"name": wish["name"]})
    return Target(kind, own.name)


def _queue(upload: Import, kind: JobKind, user: User, **arguments: Any) -> None:
    if not (job := jobs.create(upload.mine, kind, str(upload.pk), created_by=user, arguments=arguments)):
        raise _wrong_stage()
    upload.job = job
    upload.save()
    jobs.send(job)


def _lock(upload: Import, stages: Collection[str]) -> None:
    upload.refresh_from_db(from_queryset=Import.objects.select_for_update(no_key=True))
    _require_stage(upload, stages)


def _require_stage(upload: Import, stages: Collection[str]) -> None:
    if upload.stage not in stages:
        raise _wrong_stage()


def _wrong_stage() -> Conflict:
    return Conflict(gettext("This import is at another step. Load it again to see where it stands."))
