"""Holds photos out of training, a whole heading at a time, since the faces of one heading look alike."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from uuid import UUID

from lithoface.learning.labels import Labels
from lithoface.learning.models import Assignment, Split
from lithoface.maps.models import PhotoKind

FEWEST_PHOTOS = 8
SHARES = {Split.TEST: 0.15, Split.VALIDATION: 0.10}
MOST_HELD_OUT = 0.5
# Headings can be joined after their faces were split. A photo that has trained or chosen a model is never tested on.
PRECEDENCE = (Split.TRAIN, Split.VALIDATION, Split.TEST)


class Candidate(NamedTuple):
    face_id: UUID
    heading_id: UUID | None
    # The part that an earlier training gave it.
    known: str | None
    domain_ids: Iterable[int | str]
    object_ids: Iterable[int | str]


@dataclass
class _Group:
    """Faces that play one part."""

    part: str | None = None
    size: int = 0
    # The classes that it shows. The last group to show one stays in training, or nothing could learn it.
    lessons: set[tuple[str, int | str]] = field(default_factory=set)

    def add(self, face: Candidate) -> _Group:
        self.size += 1
        self.part = next((part for part in PRECEDENCE if part in (self.part, face.known)), None)
        if face.known in (None, Split.TRAIN):
            self.lessons.update(("domain", each) for each in face.domain_ids)
            self.lessons.update(("object", each) for each in face.object_ids)
        return self


def split(mine_id: UUID, labelled: Sequence[Labels]) -> dict[str, list[Labels]]:
    """The photos of each split. Nothing is stored until `keep`."""
    known = dict(Assignment.objects.filter(face__mine=mine_id).values_list("face_id", "split"))
    faces = {
        labels.face_id: labels
        for labels in sorted(labelled, key=lambda labels: labels.photo.sha256)
        if not labels.tally.is_core
    }
    candidates = [
        Candidate(pk, labels.heading_id, known.get(pk), labels.tally.domain_shares, labels.tally.box_counts)
        for pk, labels in faces.items()
    ]
    chosen: dict[str, list[Labels]] = {part: [] for part in Split.values}
    for face, part in deal(mine_id, lambda: candidates):
        # A held-out face that has since been put in a heading which trains would flatter the score.
        if part != Split.TRAIN or face.known in (None, Split.TRAIN):
            chosen[part].append(faces[face.face_id])
    # A score on core would say nothing about faces.
    chosen[Split.TRAIN] += [labels for labels in labelled if labels.tally.is_core]
    return chosen


def deal(mine_id: UUID, candidates: Callable[[], Iterable[Candidate]]) -> Iterator[tuple[Candidate, str]]:
    """Each face with its heading's part. It reads them twice, and remembers only the headings.

    Give them in the order of the photos' hashes: arbitrary, and the same on every site.
    """
    trained = Assignment.objects.filter(face__mine=mine_id, face__kind=PhotoKind.FACE, split=Split.TRAIN)
    headings = {pk: _Group(Split.TRAIN) for pk in trained.values_list("face__heading_id", flat=True).distinct() if pk}

    def groups() -> Iterator[_Group]:
        for face in candidates():
            if face.heading_id:
                headings.setdefault(face.heading_id, _Group()).add(face)
            else:
                yield _Group().add(face)
        yield from headings.values()

    sizes: Counter[str | None] = Counter()
    teachers: Counter[tuple[str, int | str]] = Counter()
    in_training = set()
    for group in groups():
        sizes[group.part] += group.size
        if group.part is None:
            teachers.update(group.lessons)
        elif group.part == Split.TRAIN:
            in_training.update(group.lessons)
    teachers.update(in_training)
    total = sizes.total()

    def part_for(group: _Group) -> str:
        short = next((part for part, share in SHARES.items() if sizes[part] < total * share), None)
        if (
            short is None
            or total < FEWEST_PHOTOS
            or sizes[Split.TEST] + sizes[Split.VALIDATION] + group.size > total * MOST_HELD_OUT
            or any(teachers[lesson] <= 1 for lesson in group.lessons)
        ):
            return Split.TRAIN
        teachers.subtract(group.lessons)
        sizes[short] += group.size
        return short

    for face in candidates():
        group = (face.heading_id and headings.get(face.heading_id)) or _Group().add(face)
        group.part = group.part or part_for(group)
        yield face, group.part


def keep(chosen: dict[str, list[Labels]]) -> None:
    Assignment.objects.bulk_create(
        [Assignment(face_id=labels.face_id, split=part) for part, members in chosen.items() for labels in members],
        update_conflicts=True,
        update_fields=["split"],
        unique_fields=["face"],
    )
