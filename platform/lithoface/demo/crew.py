"""A simulated geologist and reviewer at work on one face, through the real services."""

from copy import replace
from dataclasses import dataclass
from uuid import UUID

import numpy as np

from lithoface.accounts.models import User
from lithoface.demo.flaws import Flaw, flaws_of
from lithoface.geometry.document import Document
from lithoface.history.services import withdraw
from lithoface.maps import editing
from lithoface.maps.models import Face
from lithoface.review.services import accept, reject

REJECTED_SHARE, CORRECTED_SHARE, ASSISTED_SHARE = 0.2, 0.15, 0.4


@dataclass(frozen=True)
class Crew:
    """A map that they leave accepted is the true one."""

    face: Face
    true: Document
    geologist: User
    reviewer: User
    rng: np.random.Generator

    def submit(self, document: Document) -> None:
        editing.save_map(self.face, self.geologist, self.face.version, self.face.latest_id, document)
        editing.submit(self.face, self.geologist, self.face.version, self.face.latest_id)

    def send_back(self) -> None:
        flaw = self._submit_flawed()
        comments = [{"point": flaw.point, "text": flaw.comment}]
        reject(self.face, self.reviewer, self._latest(), flaw.reason, flaw.category, comments)

    def see_through(self) -> None:
        if self.rng.random() < REJECTED_SHARE:
            self.send_back()
        if self.rng.random() < CORRECTED_SHARE:
            self._submit_flawed()
            accept(self.face, self.reviewer, self._latest(), self.true)
        else:
            self.submit(replace(self.true, assisted=self.rng.random() < ASSISTED_SHARE))
            accept(self.face, self.reviewer, self._latest())

    def withdraw_and_redo(self) -> None:
        flaw = self._submit_flawed()
        accept(self.face, self.reviewer, self._latest())
        withdraw(self.face, self.reviewer, self._latest(), flaw.reason)
        editing.reopen(self.face, self.geologist)
        self.see_through()

    def _submit_flawed(self) -> Flaw:
        flaws = flaws_of(self.true)
        flaw = flaws[self.rng.integers(len(flaws))]
        self.submit(flaw.document)
        return flaw

    def _latest(self) -> UUID:
        assert self.face.latest_id
        return self.face.latest_id
