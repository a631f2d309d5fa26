"""The labelled photos on which strokes are scored, each 896 px wide."""

import io
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from benchmarks.learning import faces
from lithoface.geometry.document import Size
from lithoface.geometry.rasterising import resample
from lithoface.photos.decoding import decode, read_facts

WIDTH = 896
# A smaller domain cannot hold a stroke. It is left unlabelled.
LEAST_SHARE = 0.005
GENERATED_FACES = 10


@dataclass(frozen=True, eq=False)
class Case:
    photo: Path
    labels: np.ndarray  # 0 where there is no label

    @classmethod
    def of(cls, photo: Path, labels: np.ndarray) -> Case:
        labels = resample(labels, working_size(photo))
        areas = np.bincount(labels.ravel())
        return cls(photo, np.where(areas[labels] < LEAST_SHARE * areas[1:].sum(), 0, labels).astype(np.uint8))

    @property
    def size(self) -> Size:
        return self.labels.shape[1], self.labels.shape[0]

    @property
    def class_ids(self) -> list[int]:
        return np.unique(self.labels[self.labels > 0]).tolist()


def miou(truth: np.ndarray, found: np.ndarray) -> float:
    """Over the domains of this one photo, inside its labelled area."""
    labelled = truth > 0
    truth, found = truth[labelled], found[labelled]
    true, claimed, both = (np.bincount(each, minlength=256) for each in (truth, found, truth[truth == found]))
    return float(np.mean(both[true > 0] / (true + claimed - both)[true > 0]))


def working_size(photo: Path) -> Size:
    width, height = read_facts(io.BytesIO(photo.read_bytes())).size
    return WIDTH, round(WIDTH * height / width)


def pixels_of(photo: Path, size: Size) -> np.ndarray:
    return np.array(decode(io.BytesIO(photo.read_bytes()), size))


def pit_faces(data: Path) -> list[Case]:
    return [Case.of(photo, _polygons(photo.with_suffix(".json"))) for photo in sorted(data.glob("pit-faces/*.JPG"))]


def core_boxes(data: Path) -> list[Case]:
    return [Case.of(photo, np.array(Image.open(mask))) for photo, mask in faces.pairs([data / "core-boxes/test"])]


def generated_faces(folder: Path) -> list[Case]:
    """From all over the pilot's mine, on which no setting was chosen."""
    folder = folder / "stroke-faces"
    if not folder.exists():
        for index in np.linspace(0, len(faces.mine().faces) - 1, GENERATED_FACES, dtype=int).tolist():
            faces.write_face(folder, index, (WIDTH, WIDTH * 3 // 4))
    return [Case.of(photo, np.array(Image.open(mask))) for photo, mask in faces.pairs([folder])]


def _polygons(labelme: Path) -> np.ndarray:
    content = json.loads(labelme.read_text())
    names = sorted({shape["label"] for shape in content["shapes"]})
    image = Image.new("L", (content["imageWidth"], content["imageHeight"]))
    for shape in content["shapes"]:
        ImageDraw.Draw(image).polygon([tuple(point) for point in shape["points"]], names.index(shape["label"]) + 1)
    return np.array(image)
