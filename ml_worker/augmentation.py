"""Random changes of view and light that imitate a mine. Only training batches and the preview pass through here."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import albumentations
import cv2
import numpy as np
from albumentations import BaseCompose, BasicTransform

from ml_worker.data import Size
from ml_worker.occlusion import GREY
from ml_worker.scale import size_of

Change = BasicTransform | BaseCompose

MOST_ZOOM = 1.25
MOST_DEGREES = 15
MOST_RELIGHTING = 0.2
# How often a training image gets each change. Every one is cropped.
CHANCES = {
    "rotation": 0.5,
    "perspective": 0.15,
    "brightness": 0.8,
    "contrast": 0.8,
    "shadows": 0.25,
    "wet glare": 0.2,
    "blur": 0.15,
    "stray paint": 0.15,
    "partial occlusion": 0.15,
}
CHANGES_OF_VIEW = ("rotation", "perspective")


def pipeline(size: Size, rng: np.random.Generator, *, with_boxes: bool = False, plain: bool = False) -> BaseCompose:
    """Takes `image`, and `mask` or `bboxes`, and gives them at `size`. A `plain` one only crops and flips.

    Rows of `bboxes` are x0, y0, x1, y1 and a class. Outside the photo, `mask` is 0.
    """
    changes = {} if plain else _changes(rng)
    if with_boxes:
        # Paint is one of the things that the detector must find.
        changes.pop("stray paint", None)
    for name, change in changes.items():
        change.p = CHANCES[name]
    view = [change for name, change in changes.items() if name in CHANGES_OF_VIEW]
    light = [change for name, change in changes.items() if name not in CHANGES_OF_VIEW]
    flips = [albumentations.HorizontalFlip(), albumentations.VerticalFlip()]
    boxes = albumentations.BboxParams("pascal_voc", min_visibility=0.25, check_each_transform=False)
    steps = [*view, _crop(size), *flips, *light]
    return albumentations.Compose(steps, boxes if with_boxes else None, seed=_seed(rng), telemetry=False)


def examples(image: np.ndarray, rng: np.random.Generator) -> Iterator[tuple[str, np.ndarray]]:
    """The image under each change alone."""
    width, height = size_of(image)
    for name, change in {"crop": _crop((width * 2 // 3, height * 2 // 3)), **_changes(rng)}.items():
        change.p = 1
        yield name, albumentations.Compose([change], seed=_seed(rng), telemetry=False)(image=image)["image"]


def _crop(size: Size) -> Change:
    return albumentations.RandomCrop(size[1], size[0], pad_if_needed=True, pad_position="random", fill=GREY)


def _changes(rng: np.random.Generator) -> dict[str, Change]:
    lighting = (-MOST_RELIGHTING, MOST_RELIGHTING)
    return {
        "rotation": albumentations.Affine(
            scale=(1 / MOST_ZOOM, MOST_ZOOM),
            rotate=(-MOST_DEGREES, MOST_DEGREES),
            rotate_method="ellipse",
            balanced_scale=True,
            fill=GREY,
            fill_mask=0,
        ),
        "perspective": albumentations.Perspective(scale=(0.02, 0.08), fill=GREY),
        "brightness": albumentations.RandomBrightnessContrast(lighting, (0, 0)),
        "contrast": albumentations.RandomBrightnessContrast((0, 0), lighting),
        "shadows": albumentations.RandomShadow(shadow_roi=(0, 0, 1, 1), shadow_intensity_range=(0.3, 0.7)),
        "wet glare": albumentations.Lambda(image=partial(_wet_glare, rng)),
        "blur": albumentations.OneOf(
            [albumentations.GaussianBlur(sigma_range=(0.5, 2.0)), albumentations.MotionBlur(blur_range=(3, 9))]
        ),
        "stray paint": albumentations.Lambda(image=partial(_stray_paint, rng)),
        # The labels stay, which teaches the U-Net to carry a domain on behind an object.
        "partial occlusion": albumentations.CoarseDropout((1, 2), (0.1, 0.6), (0.1, 0.6), fill=GREY),
    }


def _wet_glare(rng: np.random.Generator, image: np.ndarray, **_: Any) -> np.ndarray:
    """A wet patch is darker, has a sheen, and glints wherever a facet is turned towards the lamp."""
    size = size_of(image)

    def noise(columns: int, rows: int) -> np.ndarray:
        return cv2.resize(rng.random((rows, columns), np.float32), size, interpolation=cv2.INTER_CUBIC)

    wetness = (3 * noise(4, 3) - 0.8).clip(0, 1)
    glints = (6 * (noise(size[0] // 3 + 1, size[1] // 4 + 1) - rng.uniform(0.8, 1))).clip(0, 1)
    shine = (wetness * (glints + rng.uniform(0, 0.55) * noise(3, 3))).clip(0, 1)[..., None]
    darkened = image * (1 - 0.3 * wetness)[..., None]
    return (darkened + (255 - darkened) * shine).astype(np.uint8)


def _stray_paint(rng: np.random.Generator, image: np.ndarray, **_: Any) -> np.ndarray:
    """Lines of spray paint that follow nothing, from which the U-Net learns that paint is not rock."""
    hue = np.array([[[rng.integers(180), rng.integers(130, 256), rng.integers(140, 256)]]], np.uint8)
    path = (rng.random((rng.integers(2, 7), 2)) * size_of(image)).astype(np.int32)
    colour = cv2.cvtColor(hue, cv2.COLOR_HSV2RGB).ravel().tolist()
    painted = cv2.polylines(image.copy(), [path], False, colour, int(rng.integers(3, 12)), cv2.LINE_AA)
    cover = rng.uniform(0.5, 0.95)
    return cv2.addWeighted(painted, cover, image, 1 - cover, 0)


def _seed(rng: np.random.Generator) -> int:
    return int(rng.integers(2**31))
