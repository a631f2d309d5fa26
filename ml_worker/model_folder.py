"""A model on disk: model.json and, for each network, ONNX to draft with and safetensors to go on learning from.

Nothing in it can run code.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from safetensors import SafetensorError

from ml_worker.drafting.confidence import Calibration
from ml_worker.drafting.familiarity import Familiarity
from ml_worker.errors import LearningError
from ml_worker.scale import WorkingScale

FORMAT_VERSION = 1
MANIFEST = "model.json"
DOMAINS, OBJECTS = "domains", "objects"
USUAL_BOX_THRESHOLD = 0.25


class Blueprint(msgspec.Struct, frozen=True):
    """All that it takes to build a network again, bar its weights."""

    architecture: str
    encoder: str
    class_ids: tuple[int, ...]
    scale: WorkingScale


class Manifest(msgspec.Struct, frozen=True):
    format: int
    stages: dict[str, Blueprint]
    calibration: Calibration = Calibration()
    box_threshold: float = USUAL_BOX_THRESHOLD
    familiarity: Familiarity | None = None


class _Header(msgspec.Struct):
    format: int


def write_manifest(folder: Path, manifest: Manifest) -> None:
    with writing(folder):
        (folder / MANIFEST).write_bytes(msgspec.json.encode(manifest))


def read_manifest(folder: Path) -> Manifest:
    with reading(folder):
        content = (folder / MANIFEST).read_bytes()
        if msgspec.json.decode(content, type=_Header).format != FORMAT_VERSION:
            raise LearningError(f"The model in {folder} was made by another version of Lithoface: train a new one.")
        return msgspec.json.decode(content, type=Manifest)


def graph_path(folder: Path, stage: str) -> Path:
    return folder / f"{stage}.onnx"


def weights_path(folder: Path, stage: str) -> Path:
    return folder / f"{stage}.safetensors"


@contextmanager
def reading(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError, msgspec.DecodeError, SafetensorError) as error:
        raise LearningError(f"The model in {folder} is missing or damaged: restore it, or train a new one.") from error


@contextmanager
def writing(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise LearningError(f"The model could not be saved ({error.strerror}): make room in {folder}.") from error
