"""Moves what was just done to a face into the past, with made-up timings, and marks it as simulated."""

from datetime import datetime, timedelta

import numpy as np

from lithoface.maps.models import EventKind, Face
from lithoface.photos.models import Photo

MEDIAN_WAIT = timedelta(hours=2.5)
# The median length of each step that makes a revision or a decision.
MEDIAN_WORK: dict[str, timedelta] = {
    EventKind.SUBMITTED: timedelta(minutes=20),
    EventKind.ACCEPTED: timedelta(minutes=3),
    EventKind.REJECTED: timedelta(minutes=4),
}
GLANCE, GLANCED_SHARE = timedelta(seconds=3), 0.06


def backdate(face: Face, uploaded_at: datetime, rng: np.random.Generator) -> None:
    taken_at = uploaded_at - timedelta(hours=rng.uniform(0.5, 4))
    Face.objects.filter(pk=face.pk).update(created_at=uploaded_at, captured_at=taken_at)
    Photo.objects.filter(pk=face.photo_id).update(taken_at=taken_at)
    face.placements.update(created_at=uploaded_at)
    at = uploaded_at
    for event in face.events.all():
        if event.kind in MEDIAN_WORK:
            is_glance = event.kind == EventKind.ACCEPTED and not event.is_corrected and rng.random() < GLANCED_SHARE
            work = GLANCE if is_glance else MEDIAN_WORK[event.kind] * rng.lognormal(0, 0.5)
            event.began_at, event.hands_on_seconds = at, work.total_seconds() * rng.uniform(0.6, 1)
            at += work
        event.at, event.is_simulated = at, True
        event.save()
        if event.kind in (EventKind.SUBMITTED, EventKind.ACCEPTED):
            face.revisions.filter(pk=str(event.revision_id)).update(created_at=at)
        at += MEDIAN_WAIT * rng.lognormal(0, 0.6)
