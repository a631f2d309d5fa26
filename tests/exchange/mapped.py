"""A mine whose maps have all that a format could lose."""

import io

import numpy as np
import shapely

from lithoface.exports.scope import Scope
from lithoface.exports.writing import export_to
from lithoface.geometry.document import Document, ObjectBox, Region
from lithoface.geometry.repair import partition
from lithoface.maps.faces import add_face
from lithoface.maps.imports import record_import
from lithoface.mines.classes import create_class
from lithoface.mines.services import create_mine
from lithoface.photos.files import ingest
from tests.support import SIZE, photo_bytes

# Each of these means something to one of the formats.
DOMAINS = ["Sílice & <cuarzo>", "void", "#2 vein:1,2,3", "no"]
FACES = 10


def random_regions(random):
    """Scribbles that cross themselves and each other, under rings that leave holes in them."""
    shapes = [shapely.Polygon(random.uniform(-20, 110, (random.integers(3, 9), 2))) for _ in range(4)]
    shapes += [shapely.Point(random.uniform(0, SIZE)).buffer(random.uniform(2, 9), 3) for _ in range(5)]
    regions = partition([(int(random.integers(1, len(DOMAINS) + 1)), shape) for shape in shapes], SIZE)
    return [region for region in regions if random.random() < 0.85]


def mapped_mine():
    mine, random = create_mine("Exported"), np.random.default_rng(7)
    for name in DOMAINS:
        create_class(mine, "domain", name)
    namesake = create_class(mine, "object", "void").class_id
    outlined = ObjectBox("o2", namesake, (40, 8, 70.5, 30), outline=[(40, 8), (70.5, 12.0625), (50, 30)])
    objects = [ObjectBox("o1", 1, (0, 3.125, 20.5, 64)), outlined]
    # One hole is empty and touches the outline, and another holds a second domain.
    holed = [[(0, 0), (96, 0), (96, 64), (0, 64), (0, 30)], [(0, 30), (20, 20), (20, 40)], [(50, 9), (80, 9), (60, 50)]]
    specks = np.full(SIZE[::-1], 3, np.uint8)
    specks[20:40, 76:] = random.integers(0, len(DOMAINS) + 1, (20, 20))
    maps = [
        (Document([Region("a", 4, holed), Region("b", 2, holed[2:])], objects), None),
        (Document([], objects[:1]), specks),
        (Document([], objects), None),
    ]
    maps += [(Document(random_regions(random), []), None) for _ in range(FACES - len(maps))]
    for number, (document, mask) in enumerate(maps):
        add_mapped(mine, photo_bytes(), f"Frente nº {number}.png", document, mask)
    return mine


def add_mapped(mine, content, name, document, mask=None, **place):
    face, _ = add_face(ingest(mine, io.BytesIO(content), name), None, **place)
    record_import(face, None, document, mask)
    return face


def export(mine, format, folder, **choices):
    export_to(Scope(mine, **choices), format, folder, lambda share: None)
    return folder
