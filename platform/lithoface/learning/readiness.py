"""How much a mine has to learn from, and which photos would teach the most."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from django.utils.translation import gettext
from scipy.spatial import KDTree

from lithoface.learning.labels import tallies
from lithoface.maps.models import Face, Oddity, PhotoKind, State
from lithoface.maps.selectors import faces_of
from lithoface.mines.models import ClassKind, Mine
from lithoface.mines.selectors import classes_of

PILOT_PHOTOS = 100  # for each domain
SUGGESTIONS = 6
MOST_CANDIDATES = 1000  # the newest


@dataclass
class ClassLabels:
    class_id: int
    name: str
    photos: int = 0
    core_photos: int = 0
    # On faces: a domain's area, counted in whole photos, and an object class's boxes.
    area: float = 0
    boxes: int = 0


@dataclass(frozen=True)
class Readiness:
    photos: int
    with_domains: int
    with_objects: int
    core_photos: int
    domains: list[ClassLabels]
    objects: list[ClassLabels]
    pilot_photos: int = PILOT_PHOTOS


@dataclass(frozen=True)
class Suggestion:
    face: Face
    reason: str


def readiness(mine: Mine) -> Readiness:
    domains, objects = (
        {i: ClassLabels(i, each.name) for i, each in classes_of(mine, kind).items() if not each.retired}
        for kind in (ClassKind.DOMAIN, ClassKind.OBJECT)
    )
    found = list(tallies(mine))
    for tally in found:
        for class_id, share in tally.domain_shares.items():
            if tally.is_core:
                domains[class_id].core_photos += 1
            else:
                domains[class_id].photos += 1
                domains[class_id].area += share
        for class_id, count in tally.box_counts.items():
            objects[class_id].photos += 1
            objects[class_id].boxes += count
    return Readiness(
        photos=len(found),
        with_domains=sum(bool(tally.domain_shares) for tally in found),
        with_objects=sum(tally.has_objects for tally in found),
        core_photos=sum(tally.is_core for tally in found),
        domains=list(domains.values()),
        objects=list(objects.values()),
    )


def label_next(mine: Mine) -> list[Suggestion]:
    """Unmapped faces that the model doubts most, and that are least like the mapped ones and like each other."""
    faces = mine.faces.filter(kind=PhotoKind.FACE)
    unmapped = faces.filter(state__in=[State.UPLOADED, State.DRAFTED], working_copy=None)
    candidates = list(unmapped.values_list("pk", "photo__look", "latest__doubt", "latest__oddities")[:MOST_CANDIDATES])
    if not candidates:
        return []
    ids, looks, doubts, oddities = zip(*candidates, strict=True)
    points = _points(looks)
    mapped = _points(faces.exclude(pk__in=unmapped).order_by().values_list("photo__look", flat=True))
    # With nothing mapped, the first choice is the photo furthest from the average one.
    distance = np.asarray(KDTree(mapped if mapped.size else points.mean(axis=0, keepdims=True)).query(points)[0])
    # A dark or blurred photo is doubtful for a reason that labels do not cure.
    is_poor = np.array([bool({Oddity.DARK, Oddity.BLURRED} & set(each or ())) for each in oddities])
    doubt = _scaled(np.array([each or 0 for each in doubts]) * ~is_poor)
    unit = max(distance.max(), 1)
    worth = np.where(is_poor, -2.0, 0)
    reasons = {}
    for _ in range(min(SUGGESTIONS, len(ids))):
        best = int((worth + doubt + distance / unit).argmax())
        is_doubted = doubt[best] > 0 and doubt[best] >= distance[best] / unit
        sureness = gettext("The model is only %(share)s sure of it") % {"share": f"{1 - (doubts[best] or 0):.0%}"}
        reasons[ids[best]] = sureness if is_doubted else gettext("Unlike the faces mapped so far")
        worth[best] = -np.inf
        distance = np.minimum(distance, np.linalg.norm(points - points[best], axis=1))
    chosen = faces_of(mine).in_bulk(reasons)
    return [Suggestion(chosen[face_id], reason) for face_id, reason in reasons.items()]


def _points(looks: Iterable[bytes | memoryview]) -> np.ndarray:
    return np.array([np.frombuffer(look, np.uint8) for look in looks], float)


def _scaled(values: np.ndarray) -> np.ndarray:
    return values / max(values.max(), 1e-9)
