"""Runs inside a site: fills a mine, then times the next face of some headings from acceptance to the finished build."""

import json
import time
from itertools import cycle
from unittest.mock import patch

from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from benchmarks.model3d.generated import TrueFace, true_faces
from benchmarks.placements import first_placement
from lithoface.accounts.models import User
from lithoface.demo.generator import DOMAINS, GeneratedMine
from lithoface.jobs.models import JobState
from lithoface.maps.faces import add_face
from lithoface.maps.models import Face, RevisionKind, State
from lithoface.maps.states import add_revision
from lithoface.mines.classes import create_class
from lithoface.mines.models import ClassKind, Mine
from lithoface.mines.services import create_mine
from lithoface.model3d import building, services
from lithoface.model3d.members import Members
from lithoface.model3d.selectors import last_job
from lithoface.photos.models import Photo
from lithoface.review.services import accept
from lithoface.survey.measurements import AtPoint

FACES_A_HEADING = 20
MOST_HEADINGS = 100
TIMED = 6


def main(count: int) -> None:
    """A smaller mine is the top levels of a larger, so both are given the same new faces."""
    faces = true_faces(GeneratedMine(1, MOST_HEADINGS, FACES_A_HEADING + 1))
    old = [face for face in faces if face.spec.number <= FACES_A_HEADING][:count]
    new = [face for face in faces if face.spec.number > FACES_A_HEADING][:TIMED]
    mine, reviewer = _fill(old), User.objects.create(username="reviewer")
    turns = []
    for true in new:
        face = _submitted(mine, true, true)
        with CaptureQueriesContext(connection) as queries:
            started = time.perf_counter()
            accept(face, reviewer, face.latest_id)  # type: ignore[arg-type]
            building.catch_up(mine)
            turns.append({"seconds": time.perf_counter() - started, "queries": len(queries)})
        job, build = last_job(mine), mine.builds.latest("number")
        assert job and job.state == JobState.DONE and build.faces == count + len(turns)
    print(json.dumps({"turns": turns}))


@transaction.atomic
def _fill(faces: list[TrueFace]) -> Mine:
    mine = create_mine("Benchmark", is_generated=True)
    for domain in DOMAINS:
        create_class(mine, ClassKind.DOMAIN, domain.name)
    # The headings that are not timed borrow their maps from those that are.
    for true, drawn in zip(faces, cycle(faces[: TIMED * FACES_A_HEADING]), strict=False):
        face = _submitted(mine, true, drawn)
        Face.objects.filter(pk=face.pk).update(accepted=face.latest, state=State.ACCEPTED)
    services.rebuild(mine)
    # Meshing 2,000 faces takes minutes, and no later build reads a mesh. So the first stores empty ones.
    with (
        patch.object(building, "make_chunk", return_value=([], {})),
        patch.object(building, "Ground"),
        patch.object(Members, "_section"),
    ):
        building.catch_up(mine)
    return mine


def _submitted(mine: Mine, true: TrueFace, drawn: TrueFace) -> Face:
    spec, (width, height) = true.spec, drawn.size
    name = f"{spec.heading} {spec.number:02}"
    photo = Photo(mine=mine, sha256=name, file_name=f"{name}.jpg", width=width, height=height, is_generated=True)
    face, _ = add_face(photo, None, spec.level, spec.heading)
    add_revision(face, RevisionKind.SUBMISSION, None, document=drawn.document.to_json())
    face.state = State.IN_REVIEW
    face.save()
    measured = AtPoint(point=spec.centre, azimuth=spec.azimuth, width=spec.width)
    first_placement(mine, face.pk, measured, true.frame).save()
    return face
