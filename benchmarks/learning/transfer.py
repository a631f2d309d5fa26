"""What photos of core, sorted by rock type, add to 10 and to 50 labelled faces.

The core is generated from the same rock textures as the faces, which real core would not share so closely.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.figures import Figure
from benchmarks.learning import faces
from benchmarks.learning.short_runs import miou, trained
from lithoface.demo.generator.textures import textures_for
from ml_worker.data import Sample
from ml_worker.training import Lesson

STEPS = 400
PHOTOS_PER_ROCK = 10
SIZE = (1024, 256)


def measure(data: Path, folder: Path) -> Iterator[Figure]:
    training, test_headings = faces.headings(folder)
    rng = np.random.default_rng(0)
    pool, test, core = faces.samples(training), faces.samples(test_headings)[::2], list(_core(rng))
    for count in (10, 50):
        labelled = [pool[index] for index in rng.permutation(len(pool))[:count]]
        alone, helped = (miou(trained(Lesson(labelled + more), STEPS), test) for more in ([], core))
        yield Figure(f"{count} faces and core: mIoU", helped, f"the faces alone {alone:.3f}, in as many steps")


def _core(rng: np.random.Generator) -> Iterator[Sample]:
    """Sawn flat and evenly lit, at any angle to the bedding, and closer than a face is photographed."""
    rows, columns = np.indices(SIZE[::-1], np.float32)
    for class_id, texture in textures_for(faces.SEED).domains.items():
        for number in range(PHOTOS_PER_ROCK):
            angle, start, pixel, light = rng.uniform((0, 0, 0.0025, 1.2), (np.pi, 2, 0.005, 2)).tolist()
            sin, cos = float(np.sin(angle)), float(np.cos(angle))
            x, y = start + pixel * (columns * cos - rows * sin), start + pixel * (columns * sin + rows * cos)
            image = (255 * (texture.sample(x, y, pixel)[..., :3] * light).clip(0, 1) ** (1 / 2.2)).astype(np.uint8)
            mask = np.full((1, 1), class_id, np.uint8)
            yield Sample(f"core {class_id}-{number}", SIZE, faces.source(image), faces.source(mask), None, is_core=True)
