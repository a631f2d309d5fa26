"""What augmentation buys on spoilt test faces, and which photos are flagged as unlike the training photos."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import cv2
import numpy as np
from PIL import Image

from benchmarks.figures import Figure
from benchmarks.learning import faces
from benchmarks.learning.hardships import HARDSHIPS
from benchmarks.learning.short_runs import miou, trained
from lithoface.demo.generator.classes import BRECCIA
from ml_worker.data import Rules, Sample
from ml_worker.drafting.mapper import Mapper
from ml_worker.scale import size_of
from ml_worker.training import Lesson

STEPS = 700


def measure(data: Path, folder: Path) -> Iterator[Figure]:
    training, test_headings = faces.headings(folder)
    lesson, test = (
        Lesson(faces.samples(training[2:])[::2], faces.samples(training[:2])[::2]),
        faces.samples(test_headings)[::2],
    )
    ours, control = trained(lesson, STEPS), trained(lesson, STEPS, plain=True)
    clean, control_clean = miou(ours, test), miou(control, test)
    yield Figure("clean test faces: mIoU", clean, f"without augmentation {control_clean:.3f}")
    rng = np.random.default_rng(0)
    for name, spoil in HARDSHIPS.items():
        spoilt = [replace(each, image=faces.source(spoil(each.image(each.size), rng))) for each in test]
        loss, control_loss = clean - miou(ours, spoilt), control_clean - miou(control, spoilt)
        yield Figure(f"{name}: mIoU lost", loss, f"without augmentation {control_loss:.3f}", at_most=control_loss / 2)

    photos = [each.image(each.size) for each in test]
    others = [np.asarray(Image.open(path).convert("RGB")) for path in _other_photos(data)]
    strangers = {
        "clean faces": photos,
        "faces at a quarter of their brightness": [photo // 4 for photo in photos],
        "faces blurred by 4 px": [cv2.GaussianBlur(photo, (0, 0), 4) for photo in photos],
        "real photos of core, pits, a conveyor and a waterfall": others,
        "faces whose breccia is replaced by real rock": _with_new_rock(test, data),
    }
    for name, images in strangers.items():
        yield Figure(f"share flagged of {name}", _share_flagged(ours, images))


def _other_photos(data: Path) -> list[Path]:
    patterns = ("core-boxes/test/images/*", "pit-faces/*.JPG", "conveyor-rocks/images/*", "exif-orientation/*.jpg")
    return [path for pattern in patterns for path in sorted(data.glob(pattern))[:4]]


def _with_new_rock(test: list[Sample], data: Path) -> Iterator[np.ndarray]:
    """Those in which it covers a tenth of the photo or more. The new rock is as bright as the old."""
    rock = np.asarray(Image.open(min(data.glob("pit-faces/*.JPG"))).convert("RGB").resize(faces.SIZE))
    for sample in test:
        assert sample.mask
        image, is_breccia = sample.image(sample.size), sample.mask(sample.size) == BRECCIA.class_id
        if is_breccia.mean() >= 0.1:
            lit = rock * image[is_breccia].mean() / rock[is_breccia].mean()
            yield np.where(is_breccia[..., None], lit.clip(0, 255), image).astype(np.uint8)


def _share_flagged(mapper: Mapper, images: Iterable[np.ndarray]) -> float:
    def is_flagged(image: np.ndarray) -> bool:
        return bool(mapper.predict(size_of(image), lambda size: cv2.resize(image, size), Rules()).oddities)

    return fmean(map(is_flagged, images))
