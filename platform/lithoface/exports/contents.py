"""What a manifest says of a scope."""

from collections.abc import Iterator
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet

from lithoface.exports.exported import ExportedMap
from lithoface.exports.manifest import Rows
from lithoface.exports.placed import PlacedMap, grid_notes, placed_maps, unplaced_maps
from lithoface.exports.scope import ORDER, Scope
from lithoface.maps.models import Event, EventKind, Face
from lithoface.mines.models import Mine

CLASS_FIELDS = ("kind", "class_id", "code", "name", "colour", "is_ore", "policy", "retired", "merged_into")


def identity_of(scope: Scope) -> str:
    """Stays the same when a place is renamed."""
    return str((scope.face or scope.heading or scope.level or scope.mine).pk)


def classes_in(mine: Mine) -> list[Any]:
    return list(mine.classes.values(*CLASS_FIELDS))


def facts_of(scope: Scope, is_spatial: bool) -> dict[str, Any]:
    return {
        "scope": {"id": identity_of(scope), **scope.names()},
        "holds": "accepted and unaccepted maps" if scope.with_unaccepted else "accepted maps only",
        **(grid_notes(scope) if is_spatial else {}),
        "classes": classes_in(scope.mine),
    }


def lists_of(scope: Scope, is_spatial: bool) -> dict[str, Rows]:
    lists: dict[str, Rows] = {"faces": map(_entry, scope.maps(with_documents=False))}
    if is_spatial:
        lists["faces"] = map(_placed_entry, placed_maps(scope, with_documents=False))
        lists["unplaced"] = map(_entry, unplaced_maps(scope))
    withdrawals = Event.objects.filter(face=OuterRef("pk"), kind=EventKind.WITHDRAWN)
    lists["withdrawn"] = _named(scope.faces().filter(Exists(withdrawals), accepted=None))
    lists["awaiting_your_second_opinion"] = _named(scope.blind_faces())
    return lists


def _entry(each: ExportedMap) -> dict[str, Any]:
    return {
        "id": each.face_id,
        "name": each.name,
        "level": each.level,
        "heading": each.heading,
        "stem": each.stem,
        "status": each.status,
        "revision": each.revision_id,
        "revised_at": each.made_at,
        "is_generated": each.is_generated,
    }


def _placed_entry(face: PlacedMap) -> dict[str, Any]:
    placement = {field: getattr(face.placement, field) for field in ("version", "method", "is_provisional")}
    return _entry(face.map) | {"placement": placement}


def _named(faces: QuerySet[Face]) -> Iterator[dict[str, Any]]:
    rows = faces.order_by(*ORDER).values_list("id", "name", "heading__level__name", "heading__name")
    for face_id, name, level, heading in rows:
        yield {"id": face_id, "name": name, "level": level or "", "heading": heading or ""}
