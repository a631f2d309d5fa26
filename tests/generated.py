"""Generated faces and their true labels, as files."""

import functools
import json

from lithoface.demo.generator import DOMAINS, GeneratedMine
from lithoface.demo.simulation import jpeg_of, true_map
from lithoface.mines.services import OBJECT_CLASSES

SIZE = (512, 384)
MINE = GeneratedMine(seed=5)


@functools.cache
def rendered(index):
    return MINE.render(MINE.faces[index * 5 % len(MINE.faces)], SIZE)


def face_jpeg(index):
    """The bytes of one of 48 different photos. `write_labelme` starts from 0."""
    return jpeg_of(rendered(index)).getvalue()


def write_labelme(folder, count, first=0):
    folder.mkdir(parents=True, exist_ok=True)
    for index in range(first, first + count):
        document = true_map(rendered(index))
        # labelme has no holes, so the larger regions go underneath.
        regions = sorted(document.regions, key=lambda region: -region.polygon().envelope.area)
        shapes = [
            {"label": DOMAINS[region.class_id - 1].name, "shape_type": "polygon", "points": region.rings[0]}
            for region in regions
        ] + [
            {
                "label": OBJECT_CLASSES[box.class_id - 1][0],
                "shape_type": "rectangle",
                "points": [box.box[:2], box.box[2:]],
            }
            for box in document.objects
        ]
        photo = folder / f"generated-{index:02}.jpg"
        photo.write_bytes(face_jpeg(index))
        labels = {"imagePath": photo.name, "imageWidth": SIZE[0], "imageHeight": SIZE[1], "shapes": shapes}
        photo.with_suffix(".json").write_text(json.dumps(labels))
    return folder
