"""Runs in a site's shell: the API benchmark's mine, with a photo and a position for every face."""

from collections import Counter
from typing import Any

from benchmarks.api import history
from benchmarks.photo_files import give_files
from benchmarks.placements import first_placement
from benchmarks.sweep.pictures import KINDS, SIZE, picture
from lithoface.geometry.placement import Frame
from lithoface.learning.models import ModelVersion
from lithoface.maps.naming.keys import listing_fields
from lithoface.maps.naming.places import Place
from lithoface.mines.models import Mine
from lithoface.photos.models import Listing
from lithoface.survey.measurements import AtPoint
from lithoface.survey.models import Placement

METRES_WIDE, ADVANCE = 5, 3
SCALE = METRES_WIDE / SIZE[0]
HOMOGRAPHY: list[list[float]] = [[SCALE, 0, -SCALE * SIZE[0] / 2], [0, -SCALE, SCALE * SIZE[1] / 2], [0, 0, 1]]


class PhotographedFace(history.MappedFace):
    size = SIZE

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        face = self.face
        give_files(face.photo, picture(self.seed()))
        assert face.heading
        place = Place(face.heading.level.name, face.heading.name)
        self.made[-1] = Listing(face=face, **listing_fields(face.name, face.photo.file_name, place))

    def seed(self) -> int:
        return self.age % KINDS


def fill(faces: int) -> None:
    history.fill(faces, PhotographedFace)
    mine = Mine.objects.get()
    rounds: Counter[Any] = Counter()
    placements = []
    for face, heading in mine.faces.order_by("captured_at").values_list("pk", "heading"):
        rounds[heading] += 1
        point = (350_000.0 + 50 * list(rounds).index(heading), 8_650_000.0 + ADVANCE * rounds[heading], 4000.0)
        measured = AtPoint(point=point, azimuth=0, width=METRES_WIDE)
        placements.append(first_placement(mine, face, measured, Frame.looking(point, 0, 0, HOMOGRAPHY)))
    Placement.objects.bulk_create(placements, batch_size=2000)


def furnish_models() -> None:
    """Gives the made-up versions the facts of the one that was trained, so that they weigh as much in a list."""
    trained = ModelVersion.objects.values("files", "classes", "facts", "scores", "verdict").get(is_live=True)
    ModelVersion.objects.update(**trained)
