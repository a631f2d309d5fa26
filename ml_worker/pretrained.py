"""Finds an encoder's pretrained weights, on the Hugging Face hub or in a folder."""

import shutil
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from pathlib import Path

import huggingface_hub
import timm
from huggingface_hub.errors import LocalEntryNotFoundError
from safetensors import SafetensorError

from ml_worker.errors import LearningError

# The hub's client reads its environment variable once, on import, and timm may already have imported it.
huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY = True

WEIGHTS_FILE = "model.safetensors"
HUB_ANSWER_SECONDS = 10


def find_weights(encoder: str, folder: Path | None, deadline: float, on_wait: Callable[[], None]) -> Path:
    """A file that is known to fit the encoder. Given a folder, the network is never tried."""
    repository = _repository(encoder)
    path = _in_folder(encoder, folder) if folder else _download_until(encoder, repository, deadline, on_wait)
    _check_fit(encoder, path)
    return path


def fetch_encoder(encoder: str, folder: Path) -> Path:
    """Downloads an encoder into a folder that can be carried to a site with no internet. Returns the file."""
    source = _download(encoder, _repository(encoder))
    target = folder / encoder / WEIGHTS_FILE
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    except OSError as error:
        raise LearningError(f"Cannot write {target} ({error.strerror}): choose another folder.") from error
    return target


def _repository(encoder: str) -> str:
    try:
        config = timm.models.get_pretrained_cfg(encoder)
    except RuntimeError:  # timm's answer to a known architecture with an unknown tag
        config = None
    if config is None or not config.hf_hub_id:
        raise LearningError(
            f"There is no pretrained encoder called '{encoder}': use a timm name, like resnet18.a1_in1k."
        )
    return config.hf_hub_id


def _in_folder(encoder: str, folder: Path) -> Path:
    for path in (folder / encoder / WEIGHTS_FILE, folder / f"{encoder}.safetensors"):
        if path.is_file():
            return path
    raise LearningError(f"The pretrained weights are missing: {_carry_advice(encoder, str(folder))}.")


def _download_until(encoder: str, repository: str, deadline: float, on_wait: Callable[[], None]) -> Path:
    """Downloads on a daemon thread, because the client's retries on a stalled link cannot be given a time limit."""
    download: Future[Path] = Future()

    def run() -> None:
        try:
            download.set_result(_download(encoder, repository))
        except Exception as error:
            download.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    while not wait([download], timeout=0.5).done:
        on_wait()
        if time.time() > deadline:
            raise LearningError(
                f"The pretrained weights did not download in time: allow more minutes, or {_carry_advice(encoder)}."
            )
    return download.result()


def _download(encoder: str, repository: str) -> Path:
    try:
        # A copy from an earlier run spares a mine with a poor link the wait.
        return Path(huggingface_hub.hf_hub_download(repository, WEIGHTS_FILE, local_files_only=True))
    except LocalEntryNotFoundError:
        pass
    try:
        return Path(huggingface_hub.hf_hub_download(repository, WEIGHTS_FILE, etag_timeout=HUB_ANSWER_SECONDS))
    except Exception as error:  # the client lets through errors of its HTTP libraries, which share no base class
        raise LearningError(
            f"The pretrained weights could not be downloaded ({type(error).__name__}): "
            f"connect to the internet, or {_carry_advice(encoder)}."
        ) from error


def _check_fit(encoder: str, path: Path) -> None:
    """timm loads a feature extractor leniently, leaving unmatched layers random, but a whole classifier strictly."""
    try:
        timm.create_model(encoder, pretrained=True, pretrained_cfg_overlay={"file": str(path)})
    except (OSError, RuntimeError, KeyError, SafetensorError) as error:
        raise LearningError(
            f"{path} is damaged or is not the weights of {encoder}: replace it with {_address(encoder)}."
        ) from error


def _carry_advice(encoder: str, folder: str = "the weights folder") -> str:
    return f"save {_address(encoder)} as {encoder}.safetensors in {folder}"


def _address(encoder: str) -> str:
    return f"https://huggingface.co/{_repository(encoder)}/resolve/main/{WEIGHTS_FILE}"
