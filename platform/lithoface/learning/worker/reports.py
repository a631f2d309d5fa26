"""The pictures and figures that a worker makes for the Models page."""

import base64
import io
from typing import TYPE_CHECKING, Any

import numpy as np
from PIL import Image

from lithoface.jobs.models import Job
from lithoface.learning.models import Report, ReportKind
from lithoface.learning.separability import WORTH_TELLING
from lithoface.photos.files import fitted, pixels

if TYPE_CHECKING:
    from ml_worker.domains.separability import Separability

WORKING_SIDE = 1024
PREVIEW_SIZE = (320, 240)


def record_separability(job: Job, found: Separability) -> Report:
    told = [{one, other} for one, other, share in found.mix_ups() if share >= WORTH_TELLING]
    examples = [
        {"true": true, "guess": guess, "picture": _data_url(tiles)}
        for (true, guess), tiles in found.examples.items()
        if true == guess or {true, guess} in told
    ]
    content = {"class_ids": found.class_ids, "confusion": found.confusion.tolist(), "mix_ups": found.mix_ups()}
    return _record(job, ReportKind.SEPARABILITY, content | {"examples": examples})


def preview_augmentation(job: Job) -> None:
    """On the middle of a photo picked at random, at about the size that it is learnt at."""
    # Imported late, since it loads torch, which the drafting worker otherwise does without.
    from ml_worker.augmentation import examples

    face = job.mine.faces.select_related("photo").order_by("?")[0]
    photo = np.array(pixels(face.photo, fitted(face.photo.size, WORKING_SIDE)))
    left, top = (max(0, (side - shown) // 2) for side, shown in zip(photo.shape[1::-1], PREVIEW_SIZE, strict=True))
    middle = np.ascontiguousarray(photo[top : top + PREVIEW_SIZE[1], left : left + PREVIEW_SIZE[0]])
    views = [("original", middle), *examples(middle, np.random.default_rng())]
    pictures = [{"name": name, "picture": _data_url(view)} for name, view in views]
    _record(job, ReportKind.AUGMENTATION, {"face": face.name, "pictures": pictures})


def _record(job: Job, kind: ReportKind, content: dict[str, Any]) -> Report:
    return Report.objects.update_or_create(mine=job.mine, kind=kind, defaults={"job": job, "content": content})[0]


def _data_url(image: np.ndarray) -> str:
    encoded = io.BytesIO()
    Image.fromarray(image).save(encoded, "JPEG", quality=85)
    return f"data:image/jpeg;base64,{base64.b64encode(encoded.getvalue()).decode()}"
