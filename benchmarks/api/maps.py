"""The made-up maps that both tools hold: bands from back to floor, each sharing its contacts with its neighbours."""

from itertools import pairwise
from typing import Any

import numpy as np

from lithoface.geometry.document import Size, snapped

WIDTH, HEIGHT = 4000, 3000
POLYGONS, VERTICES = 8, 60
DOMAINS = ["Andesite", "Vein"]


def regions_of(seed: int, size: Size = (WIDTH, HEIGHT)) -> list[dict[str, Any]]:
    random = np.random.default_rng(seed)
    shape, band, step = (POLYGONS + 1, VERTICES // 2), size[0] / (POLYGONS + 2), size[1] / (VERTICES // 2)
    x = band * (np.arange(1, shape[0] + 1)[:, None] + random.uniform(-0.4, 0.4, shape))
    y = step * (np.arange(shape[1]) + random.uniform(0.1, 0.9, shape))
    contacts = snapped(np.dstack([x, y])).tolist()
    return [
        {"id": f"r{number}", "class_id": 1 + number % len(DOMAINS), "rings": [left + right[::-1]]}
        for number, (left, right) in enumerate(pairwise(contacts))
    ]
