"""The tiles that a browser gets once it zooms closer than the preview can show."""

import io
import threading
from itertools import product
from math import ceil

from django.core.files.storage import default_storage

from lithoface.common.files import name_for, store_as
from lithoface.photos.files import jpeg, pixels
from lithoface.photos.models import Photo

TILE_SIDE = 1024
MOST_HALVINGS = 5

# A view asks for several tiles at once, and each would otherwise decode the whole photo.
_cutting = threading.Lock()


def tile(photo: Photo, halvings: int, column: int, row: int) -> bytes | None:
    """A square of the photo at 1/2^halvings of its size, cut short at the border. A level is cut on first use."""
    if halvings > MOST_HALVINGS:
        return None
    width, height = (ceil(side / 2**halvings) for side in photo.size)
    columns, rows = range(ceil(width / TILE_SIDE)), range(ceil(height / TILE_SIDE))
    if column not in columns or row not in rows:
        return None
    name = _name(photo, halvings, column, row)
    if not default_storage.exists(name):
        with _cutting:
            if not default_storage.exists(name):
                level = pixels(photo, (width, height))
                for across, down in product(columns, rows):
                    left, top = across * TILE_SIDE, down * TILE_SIDE
                    square = level.crop((left, top, min(left + TILE_SIDE, width), min(top + TILE_SIDE, height)))
                    store_as(_name(photo, halvings, across, down), io.BytesIO(jpeg(square)))
    with default_storage.open(name) as stored:
        return stored.read()


def _name(photo: Photo, halvings: int, column: int, row: int) -> str:
    return name_for("tiles", photo.sha256, f"/{halvings}-{column}-{row}.jpg")
