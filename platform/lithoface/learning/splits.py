"""Holds photos out of training, a whole heading at a time, since the faces of one heading look alike."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from uuid import UUID

from lithoface.learning.labels import Labels
from lithoface.learning.models import Assignment, Split
from lithoface.maps.models import PhotoKind

FEWEST_PHOTOS = 8
SHARES = {Split.TEST: 0.15, Split.VALIDATION: 0.10}
MOST_HELD_OUT = 0.5


def split(labelled: Sequence[Labels]) -> dict[str, list[Labels]]:
    """The photos of each split. Nothing is stored until `keep`."""
    assigned = Assignment.objects.filter(face__mine=labelled[0].face.mine_id, face__kind=PhotoKind.FACE)
    known = dict(assigned.values_list("face_id", "split"))
    trained_headings = set(assigned.filter(split=Split.TRAIN).values_list("face__heading_id", flat=True))
    core = [labels for labels in labelled if labels.face.kind == PhotoKind.CORE]
    labelled = [labels for labels in labelled if labels.face.kind == PhotoKind.FACE]
    groups: dict[UUID, list[Labels]] = defaultdict(list)
    # In the order of the photos' hashes: arbitrary, and the same on every site.
    for labels in sorted(labelled, key=lambda labels: labels.face.photo.sha256):
        groups[labels.face.heading_id or labels.face.pk].append(labels)

    chosen: dict[str, list[Labels]] = {part: [] for part in Split.values}
    undecided = []
    for key, group in groups.items():
        parts = {known[labels.face.pk] for labels in group if labels.face.pk in known}
        if key in trained_headings or Split.TRAIN in parts:
            # A held-out face that has since been put in a heading which trains would flatter the score.
            chosen[Split.TRAIN] += [each for each in group if known.get(each.face.pk, Split.TRAIN) == Split.TRAIN]
        elif parts:
            # Headings can be joined after their faces were split. A photo that has chosen a model is never tested on.
            chosen[Split.VALIDATION if Split.VALIDATION in parts else Split.TEST] += group
        else:
            undecided.append(group)

    total = len(labelled)
    teachers = Counter(lesson for group in [chosen[Split.TRAIN], *undecided] for lesson in _lessons(group))
    for group in undecided:
        held_out = len(chosen[Split.TEST]) + len(chosen[Split.VALIDATION]) + len(group)
        lessons = _lessons(group)
        can_spare = (
            total >= FEWEST_PHOTOS
            and held_out <= total * MOST_HELD_OUT
            and all(teachers[lesson] > 1 for lesson in lessons)
        )
        short = [part for part, share in SHARES.items() if len(chosen[part]) < total * share]
        if can_spare and short:
            teachers.subtract(lessons)
            chosen[short[0]] += group
        else:
            chosen[Split.TRAIN] += group
    # A score on core would say nothing about faces.
    chosen[Split.TRAIN] += core
    return chosen


def keep(chosen: dict[str, list[Labels]]) -> None:
    Assignment.objects.bulk_create(
        [Assignment(face=labels.face, split=part) for part, members in chosen.items() for labels in members],
        update_conflicts=True,
        update_fields=["split"],
        unique_fields=["face"],
    )


def _lessons(group: Sequence[Labels]) -> set[tuple[str, int]]:
    """The classes that a group shows. The last group to show one stays in training, or nothing could learn it."""
    domains = {("domain", class_id) for labels in group for class_id in labels.domain_shares}
    return domains | {("object", class_id) for labels in group for class_id in labels.box_counts}
