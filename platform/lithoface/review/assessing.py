"""Finds what is risky in a submission, once, so that the queue reads no map."""

from collections.abc import Mapping
from typing import Any

from lithoface.geometry.rasterising import resample
from lithoface.maps.comparing import labels_of
from lithoface.maps.masks import load_raster
from lithoface.maps.models import Event, EventKind, Face, Revision, State
from lithoface.maps.selectors import next_face, previous_face
from lithoface.mines.models import ClassKind, Policy
from lithoface.mines.selectors import classes_of
from lithoface.review import doubt
from lithoface.review.models import Assessment

CHANGES_A_NEIGHBOUR = (EventKind.SUBMITTED, EventKind.ACCEPTED, EventKind.REJECTED, EventKind.WITHDRAWN)


def follow(event: Event, **_: Any) -> None:
    if event.kind == EventKind.SUBMITTED:
        assess(event.face)
    if event.kind in CHANGES_A_NEIGHBOUR:
        for neighbour in _neighbours(event.face):
            if neighbour.state == State.IN_REVIEW:
                Assessment.objects.filter(revision=neighbour.latest_id).update(disagreement=_disagreement(neighbour))


def assess(face: Face) -> Assessment:
    """Of a face in review."""
    submission = face.latest
    assert submission
    policies = {i: each.policy for i, each in classes_of(face.mine, ClassKind.OBJECT).items()}
    flagged = [
        {"kind": "object", "class_id": each["class_id"], "box": each["box"]}
        for each in submission.document["objects"]
        if policies[each["class_id"]] == Policy.FLAG
    ]
    share, doubted = _doubt(face, submission)
    found = {
        "doubt": share,
        "flagged_objects": len(flagged),
        "is_guess": bool(submission.draft and submission.draft.oddities),
        "disagreement": _disagreement(face),
        "stops": doubted + flagged,
    }
    return Assessment.objects.update_or_create(revision=submission, defaults=found)[0]


def _doubt(face: Face, submission: Revision) -> tuple[float, list[dict[str, Any]]]:
    draft = submission.draft
    if not draft or not draft.confidence:
        return 0, []
    labels, drafted = labels_of(submission, face.photo.size), labels_of(draft, face.photo.size)
    is_doubtful = doubt.doubtful(labels, drafted, resample(load_raster(draft.confidence), labels.shape[::-1]))
    domains = classes_of(face.mine, ClassKind.DOMAIN)
    # Where nobody has said which domains are ore, any of them may be.
    matters = doubt.ore_and_contacts(labels, [i for i, each in domains.items() if each.is_ore] or domains)
    scale = face.photo.width / labels.shape[1]
    stops = [
        {
            "kind": "doubt",
            "class_id": patch.class_id,
            "box": [
                scale * edge for edge in (patch.columns.start, patch.rows.start, patch.columns.stop, patch.rows.stop)
            ],
        }
        for patch in doubt.patches(labels, is_doubtful, matters)
    ]
    return float((is_doubtful & matters).sum() / max(1, matters.sum())), stops


def _neighbours(face: Face) -> list[Face]:
    return [each for each in (previous_face(face), next_face(face)) if each]


def _disagreement(face: Face) -> float | None:
    """With the likest neighbour, since a face where the geology really changes still agrees with one side."""
    ids = (each.latest_id if each.state == State.IN_REVIEW else each.accepted_id for each in _neighbours(face))
    standing = [each for each in ids if each]
    areas = Revision.objects.values_list("domain_areas", flat=True)
    own = _shares(areas.get(pk=str(face.latest_id)))
    others = [_shares(each) for each in areas.filter(pk__in=standing) if each]
    distances = [1 - sum(min(share, other.get(domain, 0)) for domain, share in own.items()) for other in others]
    return min(distances) if own and distances else None


def _shares(areas: Mapping[str, float]) -> dict[str, float]:
    total = sum(areas.values())
    return {domain: area / total for domain, area in areas.items()}
