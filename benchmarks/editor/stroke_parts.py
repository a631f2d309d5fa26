"""Strokes to map. Each part takes the public data's folder and one to work in, and yields its figures."""

from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median, stdev

import numpy as np

from benchmarks.editor import stroke_cases
from benchmarks.editor.stroke_baselines import Forest, nearest_stroke
from benchmarks.editor.stroke_cases import Case, miou
from benchmarks.editor.stroke_editor import Editor, running_editor
from benchmarks.editor.stroke_polygons import fewest_vertices
from benchmarks.editor.stroke_user import next_stroke, random_strokes
from benchmarks.figures import Figure

SEEDS = 10
# Every method is scored on each third pixel of each third row, which spares the forest minutes.
SCORED = np.s_[1::3, 1::3]
GOOD_ENOUGH = 0.9
CLICKS_PER_STROKE = 2
MOST_STROKES = 60


def measure_pit(data: Path, folder: Path) -> Iterator[Figure]:
    return _two_strokes("pit-faces", stroke_cases.pit_faces(data), folder, at_least=0.7)


def measure_core(data: Path, folder: Path) -> Iterator[Figure]:
    return _two_strokes("core-boxes", stroke_cases.core_boxes(data), folder)


def measure_generated(data: Path, folder: Path) -> Iterator[Figure]:
    return _two_strokes("generated faces", stroke_cases.generated_faces(folder), folder)


def measure_actions(data: Path, folder: Path) -> Iterator[Figure]:
    cases = stroke_cases.generated_faces(folder)
    with running_editor(folder) as editor:
        histories = [_scores_while_correcting(editor, case) for case in cases]
    vertices = median(fewest_vertices(case, GOOD_ENOUGH) for case in cases)
    reached = sum(scores[-1] >= GOOD_ENOUGH for scores in histories)
    yield Figure(
        f"generated faces: median actions to reach {GOOD_ENOUGH} mIoU",
        CLICKS_PER_STROKE * median(map(len, histories)),
        f"fewest polygon vertices {vertices}; {reached} of {len(cases)} faces reach it in {MOST_STROKES} strokes",
        at_most=vertices / 5,
    )
    for count in (5, 10, 20):
        yield Figure(f"generated faces: mIoU after {count} strokes", mean(each[:count][-1] for each in histories))
    yield Figure("a further stroke under Node: median seconds", median(editor.refit_seconds))
    size = f"{max(editor.feature_bytes) / 1000:.0f} kB"
    yield Figure("features of one photo: median seconds", median(editor.feature_seconds), size)


def _two_strokes(name: str, cases: list[Case], folder: Path, at_least: float | None = None) -> Iterator[Figure]:
    with running_editor(folder) as editor, running_editor(folder, has_weights=False) as plain:
        by_seed = np.mean([list(_scores_by_seed(case, editor, plain)) for case in cases], axis=0)
    ours, without_weights, forest, nearest = by_seed.mean(axis=0).tolist()
    error = stdev(by_seed[:, 0].tolist()) / SEEDS**0.5
    baselines = f"standard error {error:.3f}; forest {forest:.3f}; nearest stroke {nearest:.3f}"
    yield Figure(f"{name}: mIoU from two strokes a domain", ours, baselines, at_least=at_least)
    yield Figure(f"{name}: the same with no pretrained weights", without_weights)


def _scores_by_seed(case: Case, *editors: Editor) -> Iterator[list[float]]:
    forest, truth = Forest(case.photo), case.labels[SCORED]
    rows, columns = np.mgrid[: case.size[1], : case.size[0]]
    pixels = rows[SCORED][truth > 0], columns[SCORED][truth > 0]
    for editor in editors:
        editor.open(case)
    for seed in range(SEEDS):
        strokes = random_strokes(case, np.random.default_rng([seed, *case.photo.stem.encode()]), each=2)
        for editor in editors:
            editor.start([])
        answers = [editor.draw(strokes)[pixels] for editor in editors]
        answers += [forest.classify(strokes, pixels), nearest_stroke(strokes, pixels)]
        yield [miou(case.labels[pixels], answer) for answer in answers]


def _scores_while_correcting(editor: Editor, case: Case) -> list[float]:
    """After each stroke, until the map is good enough."""
    editor.open(case)
    editor.start([])
    rng, shown, scores = np.random.default_rng(0), np.zeros_like(case.labels), list[float]()
    while len(scores) < MOST_STROKES and max(scores, default=0) < GOOD_ENOUGH:
        shown = editor.draw([next_stroke(case, shown, rng)])
        scores.append(miou(case.labels, shown))
    return scores


STROKE_PARTS = {
    "strokes-pit": measure_pit,
    "strokes-core": measure_core,
    "strokes-generated": measure_generated,
    "strokes-actions": measure_actions,
}
