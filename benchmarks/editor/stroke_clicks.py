"""python -m benchmarks.editor.stroke_clicks DATA: whether one click in SAM 2.1 tiny beats drawing a polygon.

It needs `pip install transformers`, which Lithoface itself does without.
"""

import json
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median

import cv2
import numpy as np
import torch
from PIL import Image
from scipy import ndimage
from transformers import Sam2Model, Sam2Processor

from benchmarks.editor.stroke_cases import generated_faces
from benchmarks.editor.stroke_user import thick_of
from benchmarks.figures import Figure
from lithoface.demo.generator.classes import ALTERED, BRECCIA, VEIN

type Photos = Iterator[tuple[Path, list[np.ndarray]]]  # each with a mask of each thing to outline

MODEL = "facebook/sam2.1-hiera-tiny"
GOOD_ENOUGH = 0.75
BELT = 1
EVERY_NTH_PHOTO = 15
LEAST_BODY_SHARE = 0.002


def rocks(data: Path) -> Photos:
    path = data / "conveyor-rocks/labels/train.json"
    coco = json.loads(path.read_text())
    for image in coco["images"][::EVERY_NTH_PHOTO]:
        photo = path.parent / image["file_name"]
        shapes = [
            each for each in coco["annotations"] if each["image_id"] == image["id"] and each["category_id"] != BELT
        ]
        masks = [_filled(np.reshape(each["segmentation"][0], (-1, 2)), Image.open(photo).size) for each in shapes]
        yield photo, [mask for mask in masks if mask.any()]


def bodies(folder: Path) -> Photos:
    """Each piece of the domains that are not country rock."""
    for case in generated_faces(folder):
        pieces = [ndimage.label(case.labels == each.class_id) for each in (ALTERED, BRECCIA, VEIN)]
        masks = [numbers == number + 1 for numbers, count in pieces for number in range(count)]
        yield case.photo, [mask for mask in masks if mask.mean() > LEAST_BODY_SHARE]


@torch.inference_mode()
def measure(name: str, photos: Photos) -> Iterator[Figure]:
    model, processor = Sam2Model.from_pretrained(MODEL), Sam2Processor.from_pretrained(MODEL)
    rng, seconds, overlaps, vertices = np.random.default_rng(0), [], [], []
    for path, masks in photos:
        photo, started = Image.open(path).convert("RGB"), time.process_time()
        embeddings = model.get_image_embeddings(processor(images=photo, return_tensors="pt")["pixel_values"])
        seconds.append(time.process_time() - started)
        for mask in masks:
            y, x = rng.permutation(np.argwhere(thick_of(mask)))[0].tolist()
            click = processor(original_sizes=[mask.shape], input_points=[[[[x, y]]]], return_tensors="pt")
            answer = model(image_embeddings=embeddings, input_points=click["input_points"])
            best = answer.pred_masks[0, 0, answer.iou_scores.argmax()]
            overlaps.append(_iou(cv2.resize(best.numpy(), photo.size) > 0, mask))
            vertices.append(_polygon_vertices(mask))
    # A poor outline costs its click, an undo, and then the polygon.
    clicks = [1 if overlap >= GOOD_ENOUGH else 2 + count for overlap, count in zip(overlaps, vertices, strict=True)]
    notes = f"polygon {mean(vertices):.2f}; one click is enough for {clicks.count(1)} of {len(clicks)}"
    yield Figure(f"{name}: clicks to {GOOD_ENOUGH} IoU with SAM", mean(clicks), notes)
    yield Figure(f"{name}: CPU seconds to prepare a photo", median(seconds))


def _polygon_vertices(mask: np.ndarray) -> int:
    contours, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    contour = max(contours, key=len)
    polygons = (cv2.approxPolyDP(contour, tolerance, closed=True) for tolerance in np.geomspace(60, 0.5, 40))
    size = mask.shape[1], mask.shape[0]
    fitting = (each for each in polygons if len(each) > 2 and _iou(_filled(each, size), mask) >= GOOD_ENOUGH)
    return len(next(fitting, contour))


def _filled(polygon: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    return cv2.fillPoly(np.zeros(size[::-1], np.uint8), [polygon.astype(np.int32)], [1]) > 0


def _iou(one: np.ndarray, other: np.ndarray) -> float:
    return float((one & other).sum() / (one | other).sum())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name, photos in {
            "conveyor-rocks": rocks(Path(sys.argv[1])),
            "generated faces": bodies(Path(scratch)),
        }.items():
            print(*measure(name, photos), sep="\n", flush=True)
