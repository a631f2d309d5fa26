"""For labels from a tool that ignored EXIF, and so drew on the photo as it lies in the file."""

import numpy as np

from lithoface.geometry.document import Document, box_inside
from lithoface.geometry.marks import Point
from lithoface.photos.decoding import PhotoFacts

# For each sideways EXIF orientation: whether x, and whether y, is mirrored once the axes have been swapped.
MIRRORS = {5: (False, False), 6: (True, False), 7: (True, True), 8: (False, True)}


def turn_upright(document: Document, mask: np.ndarray | None, photo: PhotoFacts) -> np.ndarray | None:
    """Turns the document in place."""
    mirror_x, mirror_y = MIRRORS[photo.orientation]
    width, height = photo.size

    def turned(x: float, y: float) -> Point:
        return width - y if mirror_x else y, height - x if mirror_y else x

    for region in document.regions:
        region.rings = [[turned(*point) for point in ring] for ring in region.rings]
    for each in document.objects:
        corners = box_inside((*turned(*each.box[:2]), *turned(*each.box[2:])), photo.size)
        assert corners
        each.box = corners
        if each.outline:
            each.outline = [turned(*point) for point in each.outline]
    return None if mask is None else np.ascontiguousarray(mask.T[:: -1 if mirror_y else 1, :: -1 if mirror_x else 1])
