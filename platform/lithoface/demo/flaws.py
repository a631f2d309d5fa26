"""Spoils a true map, so that a simulated reviewer has something real to object to."""

from copy import replace
from dataclasses import dataclass

from lithoface.geometry.document import Document, Region
from lithoface.maps.models import RejectionReason


@dataclass(frozen=True)
class Flaw:
    document: Document
    category: RejectionReason
    reason: str
    point: list[float]
    comment: str


def flaws_of(true: Document) -> list[Flaw]:
    by_size = sorted(true.regions, key=lambda region: region.polygon().area, reverse=True)
    flaws = []
    if true.objects:
        left, top, right, bottom = true.objects[0].box
        reason = "The objects are not marked. Please box them, so that they are not learnt as rock."
        centre = [(left + right) / 2, (top + bottom) / 2]
        flaws.append(Flaw(replace(true, objects=[]), RejectionReason.OBJECTS, reason, centre, "This is not rock."))
    if body := next((region for region in by_size if region.class_id != by_size[0].class_id), None):
        others = [region for region in true.regions if region is not body]
        mistaken = replace(true, regions=[*others, replace(body, class_id=by_size[0].class_id)])
        missing = replace(true, regions=others)
        flaws += [
            Flaw(mistaken, RejectionReason.DOMAIN, "Two rocks are mapped as one.", _in(body), "The texture differs."),
            Flaw(missing, RejectionReason.MISSING, "A body is left unmapped.", _in(body), "Please map this."),
        ]
    return flaws


def _in(region: Region) -> list[float]:
    return list(region.polygon().representative_point().coords[0])
