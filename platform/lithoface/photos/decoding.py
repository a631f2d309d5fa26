"""The one decoder, for the screen, training and export: any accepted file becomes upright 8-bit sRGB."""

import contextlib
import io
import os
import struct
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from math import ceil
from typing import IO

import numpy as np
import pillow_heif
from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from lithoface.common.errors import Refusal, TooLarge
from lithoface.common.messages import translatable
from lithoface.geometry.document import Size

FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "HEIF")
SUFFIXES = {".jpg", ".jpeg", ".png", ".tif", ".tiff", ".webp", ".heic", ".heif"}
MAX_BYTES = 500 * 2**20
MAX_PIXELS = 210_000_000
MAX_SIDE = 65_000
MIN_SIDE = 16
SIDEWAYS = (5, 6, 7, 8)
# A fraction of a JPEG that is this near the size asked is enlarged, as the next has 4 times its pixels.
NEARLY = 0.95

pillow_heif.register_heif_opener()
# `opened` applies our own limit, with a message that states it.
Image.MAX_IMAGE_PIXELS = None


class UnreadablePhoto(Refusal):
    code = "unreadable_photo"


@dataclass(frozen=True)
class PhotoFacts:
    size: Size
    orientation: int
    # By the camera's clock; it has a time zone only where the camera wrote one.
    taken_at: datetime | None


@contextlib.contextmanager
def opened(file: IO[bytes], smallest_side: int = MIN_SIDE) -> Iterator[Image.Image]:
    """The image as it is stored, within the limits. A failure to read it, here or in the block, names its cause."""
    length = file.seek(0, os.SEEK_END)
    if length == 0:
        raise UnreadablePhoto(translatable("The file is empty."))
    if length > MAX_BYTES:
        raise TooLarge(translatable("The file is larger than %(size)s MB.") % {"size": MAX_BYTES // 2**20})
    file.seek(0)
    try:
        image = Image.open(file, formats=FORMATS)
        _check_size(image.size, smallest_side)
        yield image
    except UnidentifiedImageError as error:
        raise UnreadablePhoto(
            translatable("The file is not a JPEG, PNG, TIFF, HEIC or WebP image, or its start is damaged.")
        ) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, LookupError, TypeError, struct.error) as error:
        damaged = translatable("The image is damaged or was copied only in part (%(cause)s).")
        raise UnreadablePhoto(damaged % {"cause": str(error).strip()}) from error


def read_facts(file: IO[bytes]) -> PhotoFacts:
    with opened(file) as image:
        exif = image.getexif()
        return PhotoFacts(_upright(image, image.size), exif.get(ExifTags.Base.Orientation, 1), _taken_at(exif))


def decode(file: IO[bytes], size: Size | None = None) -> Image.Image:
    """The upright photo, at `size` if one is given."""
    with opened(file) as image:
        size = size or _upright(image, image.size)
        # A JPEG can be decoded straight to a half, a quarter or an eighth, which is several times quicker.
        wanted_width, wanted_height = _upright(image, size)
        drafted = image.draft(None, (ceil(wanted_width * NEARLY), ceil(wanted_height * NEARLY)))
        # Its last row and column are then partly padding, which must not stretch the photo against its map.
        box = drafted[1] if drafted else None
        profile = image.info.get("icc_profile")
        image.load()
        orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
        pixels = _eight_bit(image).resize(_upright(image, size), Image.Resampling.BILINEAR, box, reducing_gap=2)
        pixels = _in_srgb(pixels, profile)
        # A bare copy: the camera's own EXIF block may be malformed, and holds nothing that the pixels need.
        pixels.info = {}
        pixels.getexif()[ExifTags.Base.Orientation] = orientation
        ImageOps.exif_transpose(pixels, in_place=True)
        return pixels


def _check_size(size: Size, smallest_side: int) -> None:
    width, height = size
    if width * height > MAX_PIXELS or max(size) > MAX_SIDE:
        too_large = translatable("The image is %(size)s pixels. The limit is %(area)s megapixels and %(side)s a side.")
        limits = {"area": MAX_PIXELS // 10**6, "side": f"{MAX_SIDE:,}"}
        raise TooLarge(too_large % {"size": f"{width:,} x {height:,}", **limits})
    if min(size) < smallest_side:
        too_small = translatable("The image is only %(size)s pixels. Each side needs at least %(side)s.")
        raise UnreadablePhoto(too_small % {"size": f"{width} x {height}", "side": smallest_side})


def _upright(image: Image.Image, size: Size) -> Size:
    """Swaps a size between the stored and the upright frame. Pillow's TIFF reader turns the image by itself."""
    is_sideways = image.format != "TIFF" and image.getexif().get(ExifTags.Base.Orientation) in SIDEWAYS
    return (size[1], size[0]) if is_sideways else size


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode == "F":
        raise UnreadablePhoto(
            translatable("The image holds floating-point values. Save it with 8 or 16 bits for each channel.")
        )
    if image.mode.startswith("I"):
        # Pillow's own conversion clips 16-bit grey to white.
        return Image.fromarray((np.asarray(image).clip(0, 65535) >> 8).astype(np.uint8))
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    # Like a browser, show the plain values where the profile is broken or does not fit them.
    if profile and image.mode != "L":
        with contextlib.suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, outputMode="RGB") or image
    return image if image.mode == "RGB" else image.convert("RGB")


def _taken_at(exif: Image.Exif) -> datetime | None:
    details = exif.get_ifd(ExifTags.IFD.Exif)
    clock = str(details.get(ExifTags.Base.DateTimeOriginal, "")).strip("\0 ")
    offset = str(details.get(ExifTags.Base.OffsetTimeOriginal, "")).strip("\0 :")
    try:
        taken_at = datetime.fromisoformat(clock.replace(":", "-", 2) + offset)
    except ValueError:
        return None
    return taken_at if 1970 < taken_at.year < 3000 else None
