"""Pretrained weights in the site's storage, for workers that have neither the internet nor a folder of them."""

import shutil
from pathlib import Path, PurePosixPath

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage

from lithoface.common.errors import Refusal
from lithoface.common.files import stored_names

FOLDER = "weights"
# An encoder as `lithoface weights` writes it or as a browser saves it, and an official YOLO file.
PATTERNS = ("*/model.safetensors", "*.safetensors", "*.pt")


def store_weights(folder: Path) -> list[Path]:
    found = sorted(path for pattern in PATTERNS for path in folder.glob(pattern))
    if not found:
        raise Refusal(f"There are no weights in {folder}. On a connected machine, `lithoface weights` fetches them.")
    for path in found:
        with path.open("rb") as content:
            default_storage.save(f"{FOLDER}/{path.relative_to(folder).as_posix()}", File(content))
    return found


def stored_weights() -> tuple[str, ...]:
    return tuple(sorted(stored_names(FOLDER)))


def local_weights(encoder: str, scratch: Path) -> tuple[Path | None, Path | None]:
    """The encoders' folder and the YOLO file: this machine's own, else the site's, which are copied into `scratch`."""
    if settings.WEIGHTS_FOLDER or not (names := stored_weights()):
        return settings.WEIGHTS_FOLDER, settings.YOLO_WEIGHTS
    if not {f"{FOLDER}/{encoder}/model.safetensors", f"{FOLDER}/{encoder}.safetensors"} & set(names):
        raise Refusal(f"The site's weights lack {encoder}. Fetch it with `lithoface weights`, then run `add_weights`.")
    for name in names:
        copy = scratch / PurePosixPath(name)
        copy.parent.mkdir(parents=True, exist_ok=True)
        with default_storage.open(name) as stored, copy.open("wb") as output:
            shutil.copyfileobj(stored, output)
    folder, yolo = scratch / FOLDER, settings.YOLO_WEIGHTS
    return folder, folder / yolo.name if yolo and not yolo.is_file() else yolo
