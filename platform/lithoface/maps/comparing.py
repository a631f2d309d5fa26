"""Differences between maps of one face."""

from typing import Any, Protocol

import numpy as np

from lithoface.geometry.comparing import Difference, difference
from lithoface.geometry.document import Document, Region, Size
from lithoface.geometry.rasterising import rasterise, resample
from lithoface.maps.masks import load_raster
from lithoface.photos.files import fitted

LONGEST_SIDE = 1024


class Mapped(Protocol):
    @property
    def document(self) -> Any: ...


def labels_of(mapped: Mapped, photo_size: Size) -> np.ndarray:
    """At the size at which maps are compared."""
    size = fitted(photo_size, LONGEST_SIDE)
    if mask := getattr(mapped, "mask", ""):
        return resample(load_raster(mask), size)
    return rasterise(Document.from_json(mapped.document).regions, photo_size, size)


def compare(first: Mapped, second: Mapped, photo_size: Size) -> Difference:
    """Inside the second map's outline."""
    before, after = labels_of(first, photo_size), labels_of(second, photo_size)
    outline = second.document.get("outline")
    face = rasterise([Region("face", 1, [outline])], photo_size, after.shape[::-1]) > 0 if outline else None
    return difference(before, after, face)


def corrections(draft: Mapped, corrected: Mapped, photo_size: Size) -> dict[str, Any]:
    """The fields of a revision that measure it against its draft."""
    found = compare(draft, corrected, photo_size)
    drafted, kept = ({(o["class_id"], *o["box"]) for o in each.document["objects"]} for each in (draft, corrected))
    is_corrected = found.changed_share > 0 or drafted != kept
    return {"changed_share": found.changed_share, "draft_iou": found.iou, "is_corrected": is_corrected}
