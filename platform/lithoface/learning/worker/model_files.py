"""Moves a model between its folder and the site's storage."""

import contextlib
import functools
import tempfile
from collections.abc import Iterator
from pathlib import Path

from django.core.files.storage import default_storage

from lithoface.common.errors import Refusal
from lithoface.common.files import store
from lithoface.learning.models import ModelVersion
from ml_worker.drafting.mapper import Mapper
from ml_worker.errors import LearningError


@contextlib.contextmanager
def refusing_learning_errors() -> Iterator[None]:
    try:
        yield
    except LearningError as error:
        raise Refusal(str(error)) from error


def store_folder(folder: Path) -> dict[str, str]:
    return {path.name: store("models", path.read_bytes(), path.suffix) for path in folder.iterdir()}


def fetch_folder(model: ModelVersion, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for name, stored_name in model.files.items():
        with default_storage.open(stored_name) as stored:
            (folder / name).write_bytes(stored.read())
    return folder


# A version's files never change, so a worker keeps the last few loaded.
@functools.lru_cache(maxsize=3)
def load_mapper(model: ModelVersion) -> Mapper:
    with tempfile.TemporaryDirectory() as folder, refusing_learning_errors():
        return Mapper(fetch_folder(model, Path(folder)))


def fetch_weights(encoder: str, folder: Path) -> list[Path]:
    """The site's encoder and the one for strokes, which by default are the same."""
    # Imported late, since it loads torch, which drafting does without.
    from ml_worker.pretrained import fetch_encoder
    from ml_worker.strokes.mobilenet import MOBILENET

    with refusing_learning_errors():
        return [fetch_encoder(each, folder) for each in sorted({encoder, MOBILENET.encoder})]
