"""The model of generated mines against their true geology. Its settings were chosen on seeds 101 to 104."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from benchmarks.figures import Figure
from benchmarks.model3d.contacts import ContactErrors, copied
from benchmarks.model3d.generated import TrueFace, true_faces
from lithoface.demo.generator import DOMAINS, GeneratedMine
from lithoface.demo.generator.classes import VEIN
from lithoface.model3d.ground.chunks import halves_of
from lithoface.model3d.ground.departures import departures
from lithoface.model3d.ground.fitting import Ground
from lithoface.model3d.ground.network import Member, Network
from lithoface.model3d.ground.painting import paint, paint_unchanged

SEEDS = (1, 2, 3)
# An odd number, so that each face that is left out lies between two that are kept.
FACES_A_HEADING = 9
MOST_CONTACT_RATIO = 0.5
MOST_VOLUME_PERCENT = 10


class Model:
    def __init__(self, faces: Sequence[TrueFace]) -> None:
        self.faces = {Member(face.section.site, str(rank), rank): face for rank, face in enumerate(faces)}
        self.network = Network(list(self.faces))
        self.ground = cache(lambda sources: Ground([self.faces[each].section for each in sources]))

    def guess(self, face: TrueFace) -> np.ndarray:
        return paint(self.ground(self.network.sources_for(face.section.site)), face.section).labels

    def is_warned_of(self, face: TrueFace) -> bool:
        ground = self.ground(self.network.sources_for(face.section.site))
        return bool(departures(face.section, paint(ground, face.section), paint_unchanged(ground, face.section)))

    def nearest(self, face: TrueFace) -> TrueFace:
        return min(
            self.faces.values(), key=lambda each: np.linalg.norm(np.subtract(each.spec.centre, face.spec.centre))
        )

    def volumes(self) -> np.ndarray:
        """Cubic metres by class id: a row for the model, and one for the truth in the same ground."""
        found = np.zeros((2, len(DOMAINS) + 1))
        for member, face in self.faces.items():
            plan = self.network.plan(member)
            assert plan
            for half in halves_of(face.section, plan.bounds, [self.ground(each) for each in plan.sources]):
                own, labels, volume = half.samples()
                both = labels, face.mine.domain_at(member.site.to_grid(own))
                found += [np.bincount(each, minlength=found.shape[1]) * volume for each in both]
        return found


class Contest:
    def __init__(self) -> None:
        self._ours, self._copies = ContactErrors(), {True: ContactErrors(), False: ContactErrors()}

    def add(self, model: Model, face: TrueFace) -> None:
        truth = face.truth
        self._ours.add(truth, model.guess(face))
        for follows_heading, errors in self._copies.items():
            errors.add(truth, copied(model.nearest(face).section, truth, follows_heading=follows_heading))

    def figure(self, name: str, class_id: int | None = None, at_most: float | None = None) -> Figure:
        ours, copying = self._ours.centimetres(class_id), min(e.centimetres(class_id) for e in self._copies.values())
        lengths = f"{ours:.1f} cm, and {copying:.1f} cm for copying the nearest face"
        return Figure(f"{name}, times that of copying", ours / copying, lengths, at_most=at_most)


def between_faces(data: Path, folder: Path, seeds: Sequence[int] = SEEDS) -> Iterator[Figure]:
    contest, volumes = Contest(), []
    for seed in seeds:
        faces = true_faces(GeneratedMine(seed, faces_per_heading=FACES_A_HEADING))
        model = Model([face for face in faces if face.spec.number % 2])
        for face in (face for face in faces if not face.spec.number % 2):
            contest.add(model, face)
        volumes.append(model.volumes())
    yield contest.figure("Contact error on the faces left out", at_most=MOST_CONTACT_RATIO)
    for domain in DOMAINS:
        yield contest.figure(f"Contact error, {domain.name}", domain.class_id)
    for domain in DOMAINS:
        ours, true = np.array(volumes)[:, :, domain.class_id].T
        errors = 100 * (ours / true - 1)
        each = ", ".join(f"{error:+.1f}% of {volume:.0f} m3" for error, volume in zip(errors, true, strict=True))
        name = f"Volume error in the worst mine, {domain.name}, percent"
        yield Figure(name, float(np.abs(errors).max()), each, at_most=MOST_VOLUME_PERCENT)


def next_face(data: Path, folder: Path, seeds: Sequence[int] = SEEDS[:1]) -> Iterator[Figure]:
    contest, warned = Contest(), []
    for seed in seeds:
        faces = true_faces(GeneratedMine(seed, faces_per_heading=FACES_A_HEADING))
        for number in range(2, FACES_A_HEADING + 1):
            model = Model([face for face in faces if face.spec.number < number])
            for face in (face for face in faces if face.spec.number == number):
                contest.add(model, face)
                warned.append(model.is_warned_of(face))
    yield contest.figure("Forecast's contact error")
    yield contest.figure(f"Forecast's contact error, {VEIN.name}", VEIN.class_id)
    yield Figure("Share of true maps that draw a warning", float(np.mean(warned)), f"of {len(warned)} faces")
