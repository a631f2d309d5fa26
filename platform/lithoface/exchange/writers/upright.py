"""Photos as other tools must see them. Some ignore EXIF, and few read HEIC or 16 bits."""

import shutil
from pathlib import Path, PurePosixPath

from PIL import ExifTags

from lithoface.photos.decoding import decode, opened
from lithoface.photos.files import open_original
from lithoface.photos.models import Photo

FORMATS = {".jpg": "JPEG", ".png": "PNG"}
QUALITY = 95


def suffix_for(file_name: str) -> str:
    return ".png" if PurePosixPath(file_name).suffix.lower() == ".png" else ".jpg"


def save(photo: Photo, path: Path) -> None:
    """The original's own bytes, where any tool would read them as Lithoface does."""
    with open_original(photo) as original:
        with opened(original) as image:
            is_plain = (
                image.format == FORMATS[path.suffix]
                and image.mode in ("RGB", "RGBA", "L")
                and image.getexif().get(ExifTags.Base.Orientation, 1) == 1
            )
        if is_plain:
            original.seek(0)
            with path.open("wb") as copy:
                shutil.copyfileobj(original, copy)
        else:
            decode(original).save(path, quality=QUALITY, compress_level=3)
