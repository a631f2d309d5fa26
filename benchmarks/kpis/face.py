"""The rows of one made-up face, which depend only on how many faces came after it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from random import Random
from typing import Any

import numpy as np
from django.db import models

from lithoface.accounts.models import User
from lithoface.geometry.document import domain_areas
from lithoface.learning.models import ModelVersion
from lithoface.maps.masks import store_raster
from lithoface.maps.models import Event, EventKind, Face, RejectionReason, Revision, RevisionKind, State
from lithoface.mines.models import Heading, Mine
from lithoface.opinions.models import Outcome, SecondOpinion
from lithoface.photos.models import Listing, Photo

WIDTH, HEIGHT = 640, 480
FACES_A_MODEL = 250
# Among the newest faces, one in three waits for a reviewer.
NEWEST, STUCK_EVERY = 300, 3


@dataclass(frozen=True)
class Setting:
    mine: Mine
    headings: list[Heading | None]
    geologists: list[User]
    reviewers: list[User]
    # The newest first.
    versions: list[ModelVersion]


class MadeFace:
    def __init__(self, setting: Setting, age: int, uploaded_at: datetime, now: datetime) -> None:
        self.setting, self.age, self.at, self.now = setting, age, uploaded_at, now
        self.random = random = Random(age)
        self.geologist, self.reviewer = random.choice(setting.geologists), random.choice(setting.reviewers)
        taken_at = uploaded_at - timedelta(hours=random.uniform(0.5, 5)) if random.random() < 0.9 else None
        photo = Photo(mine=setting.mine, sha256=f"{age:064}", width=WIDTH, height=HEIGHT, taken_at=taken_at)
        heading = random.choice(setting.headings)
        self.face = Face(mine=setting.mine, photo=photo, heading=heading, name=f"F{age}", created_at=uploaded_at)
        self.made: list[models.Model] = [photo, self.face, Listing(face=self.face, search_key=f"f{age}")]
        self.content = _content(random.randrange(200, 440, 8))

    def rows(self) -> list[models.Model]:
        random = self.random
        self._move(EventKind.UPLOADED, State.UPLOADED, self.geologist)
        if random.random() < 0.8:
            self._draft()
        while self._work(20):
            self._revise(RevisionKind.SUBMISSION, self.geologist)
            self._move(EventKind.SUBMITTED, State.IN_REVIEW, self.geologist, **self.effort)
            if (self.age < NEWEST and self.age % STUCK_EVERY == 0) or not self._work(1):
                break
            if random.random() < 0.85:
                self._accept()
                break
            category = random.choice(RejectionReason.values)
            self._move(EventKind.REJECTED, State.REJECTED, self.reviewer, category=category, **self.effort)
        return self.made

    def _draft(self) -> None:
        self.at += timedelta(seconds=self.random.uniform(2, 30))
        version = self.setting.versions[self.age // FACES_A_MODEL]
        draft = Revision(face=self.face, kind=RevisionKind.PREDICTION, created_at=self.at, **self.content)
        draft.model_version, draft.draft_id, draft.confidence = version, draft.id, _confidence()
        self.face.latest = draft
        self.made.append(draft)
        self._move(EventKind.DRAFTED, State.DRAFTED, None)
        # The newest model is the worst, so that an alert is worked out too.
        changed = self.random.betavariate(1, 6 if self.age < FACES_A_MODEL else 14) * (self.random.random() < 0.8)
        measured = {"changed_share": changed, "draft_iou": (1 - changed) ** 2, "is_corrected": changed > 0}
        self.content = {**self.content, **measured, "draft_id": draft.id, "model_version": version}

    def _accept(self) -> None:
        self.face.accepted = accepted = self._revise(RevisionKind.ACCEPTED, self.reviewer)
        self._move(EventKind.ACCEPTED, State.ACCEPTED, self.reviewer, **self.effort)
        if self.random.random() < 0.05:
            second = self.random.choice([each for each in self.setting.geologists if each != self.geologist])
            result = {"outcome": Outcome.FINISHED, "finished_at": self.at, "iou": self.random.uniform(0.7, 0.95)}
            opinion = SecondOpinion(mine=self.setting.mine, face=self.face, revision=accepted, author=second, **result)
            self.made.append(opinion)
        if self.random.random() < 0.01:
            self.face.accepted = None
            self._move(EventKind.WITHDRAWN, State.WITHDRAWN, self.reviewer)

    def _work(self, median_minutes: float) -> bool:
        """Lets a wait and some work go by, and says whether that is over by now."""
        began_at = self.at + timedelta(hours=3 * self.random.lognormvariate(0, 0.8))
        seconds = 60 * median_minutes * self.random.lognormvariate(0, 1.2)
        self.at = began_at + timedelta(seconds=seconds)
        is_timed = self.random.random() < 0.95
        self.effort: dict[str, Any] = {"began_at": began_at, "hands_on_seconds": 0.8 * seconds} if is_timed else {}
        return self.at < self.now

    def _revise(self, kind: RevisionKind, author: User) -> Revision:
        made = {"kind": kind, "author": author, "created_at": self.at, "is_assisted": self.age % 2 == 0}
        self.face.latest = Revision(face=self.face, parent=self.face.latest, **made, **self.content)
        self.made.append(self.face.latest)
        return self.face.latest

    def _move(self, kind: EventKind, state: State, actor: User | None, **details: Any) -> None:
        self.face.state = state
        details |= {"revision": self.face.latest, "at": self.at, "is_simulated": True}
        self.made.append(Event(mine=self.setting.mine, face=self.face, kind=kind, actor=actor, **details))


@cache
def _content(contact: int) -> dict[str, Any]:
    regions = [
        {"id": f"r{class_id}", "class_id": class_id, "rings": [[[a, 0], [b, 0], [b, HEIGHT], [a, HEIGHT]]]}
        for class_id, (a, b) in enumerate([(0, contact), (contact, WIDTH)], 1)
    ]
    return {"document": {"regions": regions, "objects": []}, "domain_areas": domain_areas(regions)}


@cache
def _confidence() -> str:
    return store_raster(np.tile(np.linspace(255, 90, WIDTH).astype(np.uint8), (HEIGHT, 1)))
