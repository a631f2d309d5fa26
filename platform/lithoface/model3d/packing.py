"""Surfaces as bytes that a browser can hand to its GPU. docs/api.md describes the format."""

import io
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

WHOLE, REAL = "<u4", "<f4"


@dataclass(frozen=True, eq=False)
class Surface:
    """Where a domain meets others. Triangles wind anticlockwise as seen from outside it."""

    class_id: int
    vertices: np.ndarray
    triangles: np.ndarray
    # Of each triangle. The others are interpolated.
    observed: np.ndarray


def pack(surfaces: Iterable[Surface], origin: ArrayLike) -> bytes:
    records = [
        np.array([each.class_id, len(each.vertices), len(each.triangles), each.observed.sum()], WHOLE).tobytes()
        + (each.vertices - origin).astype(REAL).tobytes()
        + each.triangles[np.argsort(~each.observed, kind="stable")].astype(WHOLE).tobytes()
        for each in surfaces
    ]
    return np.array(len(records), WHOLE).tobytes() + b"".join(records)


def unpack(data: bytes, origin: ArrayLike) -> list[Surface]:
    stream = io.BytesIO(data)

    def read(count: int, dtype: str) -> np.ndarray:
        return np.frombuffer(stream.read(4 * count), dtype)

    surfaces = []
    for _ in range(read(1, WHOLE)[0]):
        class_id, vertex_count, triangle_count, observed = read(4, WHOLE).tolist()
        vertices = read(3 * vertex_count, REAL).reshape(-1, 3) + np.asarray(origin, np.float64)
        triangles = read(3 * triangle_count, WHOLE).reshape(-1, 3).astype(np.int64)
        surfaces.append(Surface(class_id, vertices, triangles, np.arange(triangle_count) < observed))
    return surfaces
