"""The surfaces and volumes of the ground nearest to one face."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from lithoface.model3d.ground.fitting import Ground
from lithoface.model3d.ground.limits import MARGIN, OBSERVED, REACH
from lithoface.model3d.ground.meshing import read, split, split_by_all, welded, zero_surface
from lithoface.model3d.ground.section import Section
from lithoface.model3d.ground.zone import Zone
from lithoface.model3d.packing import Surface

SPACING = 0.35
# The first row of triangles from a face is the observed one.
DEPTHS = np.r_[0, np.arange(OBSERVED, REACH, 0.5), REACH]
SAMPLES = 20_000
# Roberts's sequence fills a box evenly, and unlike a lattice never runs along a vein.
SCATTER = np.outer(1.2207440846057596 ** -np.arange(1, 4), np.arange(SAMPLES)) % 1
WAYS = (-1, 1)


class Half:
    """The ground behind a face or ahead of it, on a lattice: the ground's fields, and after them its own."""

    def __init__(self, section: Section, zone: Zone, bounds: np.ndarray, ground: Ground, way: int) -> None:
        site, self._ground = section.site, ground
        sizes = (site.width + 2 * MARGIN, site.height + 2 * MARGIN)
        right, up = (np.linspace(-n / 2, n / 2, math.ceil(n / SPACING / section.coarseness) + 1) for n in sizes)
        own = np.stack(np.meshgrid(right, up, way * DEPTHS, indexing="ij"), axis=-1)
        is_ours = (own @ bounds[:, :3].T + bounds[:, 3] > 0).all(axis=-1).any(axis=(0, 1))
        own = own[:, :, : np.flatnonzero(is_ours).max(initial=0) + 2][:, :, ::way]
        points = own.reshape(-1, 3)
        fields = ground.fields_at(site.to_grid(points))
        within, unknown, mapped = zone.at(points)
        rows = [*fields, *points.T, unknown, mapped, within, *(bounds[:, :3] @ points.T + bounds[:, 3:])]
        self._values = np.reshape(rows, (-1, *own.shape[:3]))
        self._place = np.s_[len(fields) : len(fields) + 3]
        self._unknown, self._mapped = len(fields) + 3, len(fields) + 4
        self._limits = range(len(fields) + 5, len(rows))
        self._size, self._depths = np.ptp(points, axis=0), own[0, 0, :, 2]

    def samples(self) -> tuple[np.ndarray, np.ndarray, float]:
        """Even points of its ground in the face's own coordinates, their domains, and the volume of each."""
        places = SCATTER * (np.array(self._values.shape[1:]) - 1)[:, None]
        places[2] = np.interp(self._depths[0] + SCATTER[2] * self._size[2], self._depths, np.arange(len(self._depths)))
        values = read(self._values, places)
        labels = self._ground.domains(values, is_unknown=values[self._unknown] > 0)
        kept = (values[self._limits] > 0).all(axis=0) & (labels > 0)
        return values[self._place, kept].T, labels[kept], float(self._size.prod()) / SAMPLES

    def contacts(self) -> Iterator[tuple[int, np.ndarray, np.ndarray]]:
        """A class id, the corners of some of its triangles, and which of them are observed."""
        for class_id, triangles in self._faces_of_layers():
            corners, centres = triangles[..., self._place], triangles.mean(axis=1)
            observed = (np.abs(corners[..., 2].mean(axis=1)) < OBSERVED) & (centres[:, self._mapped] > 0)
            yield class_id, corners, observed

    def _faces_of_layers(self) -> Iterator[tuple[int, np.ndarray]]:
        layers = self._ground.layers
        for position, layer in enumerate(layers):
            for index in layer.fields:
                triangles = split_by_all(zero_surface(self._values, index), self._limits)[0]
                for other in layer.fields:
                    triangles = triangles if other == index else split(triangles, other)[0]
                for cutting in layers[:position]:
                    triangles = split_by_all(triangles, cutting.fields)[1]
                # A vein that is drawn alone has its walls, though nobody has said what lies beyond them.
                unknown, triangles = split(triangles, self._unknown)
                if layer.is_vein:
                    yield layer.class_id, unknown
                for beyond in layers[position + 1 :]:
                    shared, triangles = split_by_all(triangles, beyond.fields)
                    if beyond.class_id != layer.class_id:
                        yield layer.class_id, shared
                        yield beyond.class_id, shared[:, ::-1]


def halves_of(section: Section, bounds: np.ndarray, grounds: Sequence[Ground]) -> list[Half]:
    zone = Zone(section)
    return [Half(section, zone, bounds, ground, way) for ground, way in zip(grounds, WAYS, strict=True)]


def make_chunk(
    section: Section, bounds: np.ndarray, grounds: Sequence[Ground]
) -> tuple[list[Surface], dict[int, float]]:
    """Surfaces in the mine grid, and cubic metres by class id. The arguments are as a `Plan` has them."""
    parts, volumes = defaultdict(list), defaultdict[int, float](float)
    for half in halves_of(section, bounds, grounds):
        _, labels, volume = half.samples()
        for class_id, count in Counter(labels.tolist()).items():
            volumes[class_id] += count * volume
        for class_id, corners, observed in half.contacts():
            parts[class_id].append((corners, observed))
    surfaces = [welded(i, *map(np.concatenate, zip(*parts[i], strict=True))) for i in sorted(parts) if i]
    placed = [replace(each, vertices=section.site.to_grid(each.vertices)) for each in surfaces if len(each.triangles)]
    return placed, dict(volumes)
