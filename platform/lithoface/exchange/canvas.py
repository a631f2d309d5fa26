"""Lays shapes and masks on one photo, each on those before it."""

from collections.abc import Callable, Iterator

import numpy as np
import shapely
from scipy import ndimage
from shapely.geometry.base import BaseGeometry

from lithoface.common.errors import TooLarge
from lithoface.common.messages import translatable
from lithoface.exchange.areas import areas_of, regions_of
from lithoface.exchange.entries import Shape
from lithoface.exchange.formats.outlines import corners_of
from lithoface.exchange.patches import Patch, patch_of
from lithoface.exchange.stacking import buried, lifted
from lithoface.exchange.targets import Target
from lithoface.geometry.document import MAX_SHAPES, Corners, Document, ObjectBox, Size, box_inside
from lithoface.mines.models import ClassKind

# Given a kind of class and a name, the class's id.
ClassIds = Callable[[str, str], int]
# Of all the masks of one photo, each counted by its bounds.
MAX_MASK_PIXELS = 5 * 10**9


class Canvas:
    def __init__(self, size: Size, class_ids: ClassIds) -> None:
        self.size, self.class_ids = size, class_ids
        self.document = Document([], [])
        self.mask: np.ndarray | None = None
        self.dropped = self.hidden = self._pixels = 0

    def add_raster(self, values: np.ndarray, targets: dict[int, Target]) -> None:
        lookup = np.zeros(256, np.uint8)
        for value, (kind, name) in targets.items():
            if kind == ClassKind.DOMAIN:
                lookup[value] = self.class_ids(kind, name)
            else:
                for box in _boxes_of_pieces(values == value):
                    self._add_object(name, box)
        if lookup.any():
            self.mask = lookup[values]

    def add_domains(self, shapes: list[tuple[str, Shape]], *, is_stacked: bool) -> None:
        frame = shapely.box(0, 0, *self.size)
        areas = zip(shapes, areas_of([shape for _, shape in shapes], self.size), strict=True)
        on_photo = [(name, shape, area) for (name, shape), area in areas if shape.pixels or _shows(area, frame)]
        self.dropped += len(shapes) - len(on_photo)
        check_count(len(on_photo))
        if is_stacked:
            self.hidden = len(buried([area for *_, area in on_photo]))
        else:
            on_photo = [on_photo[place] for place in lifted([area for *_, area in on_photo])]
        if self.mask is None and not any(shape.pixels for _, shape, _ in on_photo):
            classed = [(self.class_ids(ClassKind.DOMAIN, name), area) for name, _, area in on_photo]
            self.document.regions = regions_of(classed, self.size)
            check_count(len(self.document.regions))
            return
        if self.mask is None:
            self.mask = np.zeros(self.size[::-1], np.uint8)
        for name, shape, area in on_photo:
            patch = shape.pixels(self.size) if shape.pixels else patch_of(regions_of([(1, area)], self.size), self.size)
            if seen := self._seen(patch):
                seen.paint(self.mask, self.class_ids(ClassKind.DOMAIN, name))
            else:
                self.dropped += 1

    def add_objects(self, shapes: list[tuple[str, Shape]]) -> None:
        for name, shape in shapes:
            scale = np.array(self.size if shape.is_relative else (1, 1))
            if shape.is_box and len(shape.rings) == 1:
                self._add_outlined(name, shape)
            elif shape.box:
                self._add_object(name, corners_of(np.tile(scale, 2) * shape.box))
            elif shape.pixels:
                seen = self._seen(shape.pixels(self.size))
                self._add_object(name, seen.box if seen else None)
            else:
                points = np.concatenate(shape.rings) * scale
                self._add_object(name, corners_of([*points.min(axis=0), *points.max(axis=0)]))

    def _add_outlined(self, name: str, shape: Shape) -> None:
        [area] = areas_of([shape], self.size)
        regions = [] if area.is_empty else regions_of([(1, area)], self.size)
        bounds = shapely.total_bounds([region.polygon() for region in regions]) if regions else None
        self._add_object(name, None if bounds is None else corners_of(bounds))
        if len(regions) == 1:
            self.document.objects[-1].outline = regions[0].rings[0]

    def _add_object(self, name: str, box: Corners | None) -> None:
        objects = self.document.objects
        if box and (corners := box_inside(box, self.size)):
            check_count(len(objects) + 1)
            objects.append(ObjectBox(f"o{len(objects) + 1}", self.class_ids(ClassKind.OBJECT, name), corners))
        else:
            self.dropped += 1

    def _seen(self, patch: Patch | None) -> Patch | None:
        self._pixels += patch.pixels.size if patch else 0
        if self._pixels > MAX_MASK_PIXELS:
            text = translatable("Its masks hold more than %(limit)s megapixels in all.")
            raise TooLarge(text % {"limit": f"{MAX_MASK_PIXELS // 10**6:,}"})
        return patch.trimmed(self.size) if patch else None


def _shows(area: BaseGeometry, frame: shapely.Polygon) -> bool:
    return (area if frame.contains(area.envelope) else area.intersection(frame)).area > 0


def _boxes_of_pieces(pixels: np.ndarray) -> Iterator[Corners]:
    numbered, count = ndimage.label(pixels, np.ones((3, 3), bool))
    check_count(count)
    return ((xs.start, ys.start, xs.stop, ys.stop) for ys, xs in filter(None, ndimage.find_objects(numbered)))


def check_count(shapes: int) -> None:
    if shapes > MAX_SHAPES:
        raise TooLarge(translatable("It has more than %(limit)s shapes.") % {"limit": f"{MAX_SHAPES:,}"})
