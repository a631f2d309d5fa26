"""Finds a file of pretrained weights, on the Hugging Face hub or in a folder, without loading torch."""

import shutil
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass
from pathlib import Path

from huggingface_hub import constants, hf_hub_download
from huggingface_hub.errors import LocalEntryNotFoundError

from ml_worker.errors import LearningError

# The hub's client reads its environment variable once, on import, and timm may already have imported it.
constants.HF_HUB_DISABLE_TELEMETRY = True
# Some machines set years, to mean no limit, which the client's sockets refuse.
constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, 24 * 3600)

WEIGHTS_FILE = "model.safetensors"
HUB_ANSWER_SECONDS = 10


@dataclass(frozen=True)
class Weights:
    encoder: str
    repository: str

    def find(self, folder: Path | None, deadline: float, on_wait: Callable[[], None]) -> Path:
        """Given a folder, the network is never tried."""
        return self._in_folder(folder) if folder else self._download_until(deadline, on_wait)

    def fetch(self, folder: Path) -> Path:
        """Downloads into a folder that can be carried to a site with no internet. Returns the file."""
        source = self._download()
        target = folder / self.encoder / WEIGHTS_FILE
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
        except OSError as error:
            raise LearningError(f"Cannot write {target} ({error.strerror}): choose another folder.") from error
        return target

    def damaged(self, path: Path) -> LearningError:
        return LearningError(
            f"{path} is damaged or is not the weights of {self.encoder}: replace it with {self._address()}."
        )

    def _in_folder(self, folder: Path) -> Path:
        for path in (folder / self.encoder / WEIGHTS_FILE, folder / f"{self.encoder}.safetensors"):
            if path.is_file():
                return path
        raise LearningError(f"The pretrained weights are missing: {self._carry_advice(str(folder))}.")

    def _download_until(self, deadline: float, on_wait: Callable[[], None]) -> Path:
        """On a daemon thread, because the client's retries on a stalled link cannot be given a time limit."""
        download: Future[Path] = Future()

        def run() -> None:
            try:
                download.set_result(self._download())
            except Exception as error:
                download.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        while not wait([download], timeout=0.5).done:
            on_wait()
            if time.time() > deadline:
                raise LearningError(
                    f"The pretrained weights did not download in time: allow more minutes, or {self._carry_advice()}."
                )
        return download.result()

    def _download(self) -> Path:
        try:
            # A copy from an earlier run spares a mine with a poor link the wait.
            return Path(hf_hub_download(self.repository, WEIGHTS_FILE, local_files_only=True))
        except LocalEntryNotFoundError:
            pass
        try:
            return Path(hf_hub_download(self.repository, WEIGHTS_FILE, etag_timeout=HUB_ANSWER_SECONDS))
        except Exception as error:  # the client lets through errors of its HTTP libraries, which share no base class
            raise LearningError(
                f"The pretrained weights could not be downloaded ({type(error).__name__}): "
                f"connect to the internet, or {self._carry_advice()}."
            ) from error

    def _carry_advice(self, folder: str = "the weights folder") -> str:
        return f"save {self._address()} as {self.encoder}.safetensors in {folder}"

    def _address(self) -> str:
        return f"https://huggingface.co/{self.repository}/resolve/main/{WEIGHTS_FILE}"
