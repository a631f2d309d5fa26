"""Runs in a site's shell: the made-up mine of the KPIs' benchmark, with photos to train on and people signed in."""

import functools
import json
from datetime import UTC, datetime
from typing import Any

from django.conf import settings
from django.db import connection
from django.test import Client

from benchmarks.faults import pictures
from benchmarks.kpis.face import MadeFace
from benchmarks.kpis.history import make_mine
from benchmarks.photo_files import give_files
from lithoface.accounts.models import User
from lithoface.jobs.models import Job, JobKind, JobState
from lithoface.maps.editing import reopen
from lithoface.maps.models import State
from lithoface.mines.models import Membership, Mine, Role

FACES_EACH = 5


class PhotographedFace(MadeFace):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        give_files(self.face.photo, _picture(self.content["document"]["regions"][1]["rings"][0][0][0]))


@functools.cache
def _picture(contact: int) -> bytes:
    return pictures.jpeg(contact, contact)


def fill(faces: int, geologists: int, reviewers: int) -> None:
    """Prints the mine's id, and each person's session and faces to work on."""
    mine = make_mine(faces, datetime.now(UTC), PhotographedFace)
    # The rows that drafting leaves, among which every page's question about the workers is answered.
    past = (Job(mine=mine, kind=JobKind.DRAFT, subject=str(age), state=JobState.DONE) for age in range(faces))
    Job.objects.bulk_create(past, batch_size=2000)
    accepted = iter(mine.faces.filter(state=State.ACCEPTED).order_by("photo__sha256")[: geologists * FACES_EACH])
    people: dict[str, Any] = {"mine": str(mine.pk), "geologists": [], "reviewers": []}
    for number in range(geologists):
        user, session = _signed_in(mine, Role.GEOLOGIST, number)
        own = [next(accepted) for _ in range(FACES_EACH)]
        for face in own:
            reopen(face, user)
        people["geologists"].append({"session": session, "faces": [str(face.pk) for face in own]})
    waiting = [str(face) for face in mine.faces.filter(state=State.IN_REVIEW).values_list("pk", flat=True)]
    for number in range(reviewers):
        _, session = _signed_in(mine, Role.REVIEWER, number)
        people["reviewers"].append({"session": session, "faces": waiting[number::reviewers]})
    if connection.vendor == "postgresql":
        # As autovacuum would have done over the years.
        connection.cursor().execute("VACUUM ANALYZE")
    print(json.dumps(people))


def _signed_in(mine: Mine, role: Role, number: int) -> tuple[User, str]:
    user, browser = User.objects.create(username=f"{role}-{number}"), Client()
    Membership.objects.create(mine=mine, user=user, role=role)
    browser.force_login(user)
    return user, browser.cookies[settings.SESSION_COOKIE_NAME].value
