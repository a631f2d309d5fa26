"""A 48 MP photo, and a map of it with 3,000 regions and over 100,000 vertices."""

from itertools import pairwise, product
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

SIZE = (8000, 6000)
COLUMNS, ROWS = 60, 50
VERTICES_A_SIDE = 9


def write_photo(data: Path, folder: Path) -> Path:
    """Four real photos side by side, since one enlarged to this size would compress too well."""
    path = folder / "48-megapixels.jpg"
    if not path.exists():
        mosaic = Image.new("RGB", SIZE)
        photos = sorted((data / "pit-faces").glob("*.JPG"))
        for photo, corner in zip(photos, product((0, SIZE[0] // 2), (0, SIZE[1] // 2)), strict=True):
            mosaic.paste(Image.open(photo).resize((SIZE[0] // 2, SIZE[1] // 2)), corner)
        mosaic.save(path, quality=92)
    return path


def crowded_regions() -> list[dict[str, Any]]:
    """A grid of cells with ragged contacts."""
    steps = [
        np.linspace(0, side, cells * VERTICES_A_SIDE + 1) for side, cells in zip(SIZE, (COLUMNS, ROWS), strict=True)
    ]
    lattice = np.stack(np.meshgrid(*steps, indexing="ij"), axis=-1)
    lattice[1:-1, 1:-1] += np.random.default_rng(0).uniform(-4, 4, lattice[1:-1, 1:-1].shape)
    lattice = np.round(lattice * 16) / 16
    regions = []
    for column, row in product(range(COLUMNS), range(ROWS)):
        corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]) + np.array([column, row])
        places = [a * VERTICES_A_SIDE + (b - a) * n for a, b in pairwise(corners) for n in range(VERTICES_A_SIDE)]
        ring = [lattice[x, y].tolist() for x, y in places]
        regions.append({"id": f"r{column}-{row}", "class_id": 1 + (column + 2 * row) % 5, "rings": [ring]})
    return regions
