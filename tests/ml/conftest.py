from collections.abc import Iterator
from pathlib import Path

import pytest
import torch

from ml_worker import hardware
from ml_worker.drafting.mapper import Mapper
from ml_worker.threads import torch_threads
from tests.ml.made_up import photo, train_briefly, write_weights


@pytest.fixture(scope="package", autouse=True)
def one_thread() -> Iterator[None]:
    """Networks this small gain nothing from a GPU or more threads, and on one thread their sums always round alike."""
    with torch_threads(1), pytest.MonkeyPatch.context() as patch:
        patch.setattr(hardware, "best_device", lambda: torch.device("cpu"))
        yield


@pytest.fixture(scope="session")
def weights(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return write_weights(tmp_path_factory.mktemp("weights"))


@pytest.fixture(scope="package")
def model(weights: Path, tmp_path_factory: pytest.TempPathFactory, one_thread: None) -> Path:
    folder = tmp_path_factory.mktemp("model")
    photos = [photo(seed, (160, 120)) for seed in range(22)]
    train_briefly(photos[:16], weights, folder, steps=120, validation=photos[16:])
    return folder


@pytest.fixture(scope="package")
def mapper(model: Path) -> Mapper:
    return Mapper(model)
