"""All that differs between two revisions of a face."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec
import shapely

from lithoface.geometry.document import Document, Size
from lithoface.maps.comparing import compare
from lithoface.maps.models import Revision

Shape = dict[str, Any]


@dataclass(frozen=True)
class Change:
    """What was added has no `before`, and what was removed no `after`."""

    before: Any
    after: Any


@dataclass(frozen=True)
class DomainShare:
    class_id: int
    before: float
    after: float


@dataclass(frozen=True)
class Differences:
    changed_share: float
    domains: list[DomainShare]
    objects: list[Change]
    marks: list[Change]
    call: Change | None
    outline: Change | None


def differences(earlier: Revision, later: Revision, photo_size: Size) -> Differences:
    before, after = _without_regions(earlier), _without_regions(later)
    return Differences(
        changed_share=compare(earlier, later, photo_size).changed_share,
        domains=_domain_shares(earlier.domain_areas, later.domain_areas, photo_size[0] * photo_size[1]),
        objects=_shape_changes(before["objects"], after["objects"], _overlap),
        marks=_shape_changes(before.get("marks", []), after.get("marks", []), _are_of_a_kind),
        call=_change(before.get("call"), after.get("call")),
        outline=_change(before.get("outline"), after.get("outline")),
    )


def _without_regions(revision: Revision) -> dict[str, Any]:
    # Decoding makes 8 and 8.0 one number, whichever was stored.
    return Document.from_json(revision.document | {"regions": []}).to_json()


def _domain_shares(before: dict[str, float], after: dict[str, float], photo_area: int) -> list[DomainShare]:
    return [
        DomainShare(int(class_id), before.get(class_id, 0) / photo_area, after.get(class_id, 0) / photo_area)
        for class_id in sorted(before | after, key=int)
    ]


def _change(before: Any, after: Any) -> Change | None:
    return None if before == after else Change(before, after)


def _shape_changes(
    before: Sequence[Shape], after: Sequence[Shape], may_be_one: Callable[[Shape, Shape], bool]
) -> list[Change]:
    """An id alone does not make two shapes one: each draft and each import numbers its shapes afresh."""
    kept = {_content(shape) for shape in before} & {_content(shape) for shape in after}
    gone = {shape["id"]: shape for shape in before if _content(shape) not in kept}
    changes = []
    for shape in after:
        if _content(shape) not in kept:
            is_edited = shape["id"] in gone and may_be_one(gone[shape["id"]], shape)
            changes.append(Change(gone.pop(shape["id"]) if is_edited else None, shape))
    return changes + [Change(shape, None) for shape in gone.values()]


def _content(shape: Shape) -> bytes:
    # A box loses its score when somebody confirms it, which changes nothing on the map.
    drawn = {key: value for key, value in shape.items() if key not in ("id", "score")}
    return msgspec.json.encode(drawn, order="sorted")


def _overlap(first: Shape, second: Shape) -> bool:
    return shapely.box(*first["box"]).intersects(shapely.box(*second["box"]))


def _are_of_a_kind(first: Shape, second: Shape) -> bool:
    return bool(first["kind"] == second["kind"])
