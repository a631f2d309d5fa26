"""A drive that runs north, through the API. A photo is 96 by 64 pixels, and a pixel is 5 cm."""

import numpy as np

from lithoface.jobs.models import Job, JobKind, JobState
from lithoface.model3d.packing import unpack
from lithoface.model3d.tasks import build
from tests.support import document, photo_bytes, rectangle
from tests.survey.surveyor import at

ANDESITE, VEIN, BRECCIA = 1, 2, 3


def veined(left=30, right_rock=ANDESITE):
    """A vein of 0.2 m, whose left wall is 0.9 m left of the middle unless `left` moves it."""
    return document(
        rectangle(0, 0, left, 64, ANDESITE),
        rectangle(left, 0, left + 4, 64, VEIN),
        rectangle(left + 4, 0, 96, 64, right_rock),
    )


class Drive:
    def __init__(self, geologist, reviewer, committing):
        self.geologist, self.reviewer, self.committing = geologist, reviewer, committing

    def add(self, north, drawn=None, heading="North drive", east=0):
        """Accepted where it is `drawn`, and unplaced where `north` is None."""
        sent = self.geologist.send(photo_bytes(), f"at {north}.png", level="4120", heading=heading)
        face = sent.json()["face"]["id"]
        if north is not None:
            self.place(face, at(east, north))
        if drawn:
            self.accept(face, drawn)
        return face

    def place(self, face, measured):
        with self.committing(execute=True):
            self.geologist.ok("PUT", f"faces/{face}/placement", measured)

    def accept(self, face, drawn):
        self.geologist.submit(face, drawn)
        with self.committing(execute=True):
            self.reviewer.accept(face)

    def withdraw(self, face):
        withdrawal = {"revision": self.reviewer.map(face)["parent"], "reason": "The wrong heading."}
        with self.committing(execute=True):
            self.reviewer.ok("POST", f"faces/{face}/withdraw", withdrawal)

    def work(self):
        """Runs the one build that is queued, as its worker would, and gives the newest version."""
        job = Job.objects.get(kind=JobKind.BUILD, state=JobState.QUEUED)
        build(str(job.pk))
        job.refresh_from_db()
        assert job.state == JobState.DONE, job.message
        return next(iter(self.geologist.ok("GET", "model/builds")["results"]), None)

    def scene(self, **query):
        return {face["id"]: face for face in self.geologist.ok("GET", "model/scene", query)["faces"]}

    def surfaces(self, face):
        mesh = self.scene()[face]["mesh"]
        data = self.geologist.call("GET", mesh["url"]).content
        return {surface.class_id: surface for surface in unpack(data, np.array(mesh["origin"]))}


def volumes(version, field="cubic_metres"):
    return {each["class_id"]: each[field] for each in version["volumes"]}
