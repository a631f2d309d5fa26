"""What every format that is written must do."""

import io

import numpy as np
import pytest
from PIL import ExifTags, Image

from lithoface.geometry.document import Document, Region
from lithoface.maps.models import Face, Revision
from lithoface.mines.models import Mine
from lithoface.photos.decoding import decode
from tests.exchange.label_sets import pixels
from tests.exchange.mapped import FACES, add_mapped, export, mapped_mine
from tests.support import photo_bytes

pytestmark = pytest.mark.parametrize("format", ["coco", "yolo", "labelme", "cvat", "masks"])
KEEP_OUTLINES = ("coco", "labelme", "cvat")


def objects(face, with_outlines):
    fields = ("class_id", "box", "outline") if with_outlines else ("class_id", "box")
    return sorted([each.get(field, []) for field in fields] for each in face.accepted.document["objects"])


def test_export_then_import_gives_the_same_pixels_objects_and_class_ids(format, tmp_path, run_import):
    mine = mapped_mine()
    report = run_import(export(mine, format, tmp_path))
    copy = Mine.objects.get(name="Imported")
    assert list(copy.classes.values_list("kind", "class_id", "name")) == list(
        mine.classes.values_list("kind", "class_id", "name")
    )
    assert f"Photos: {FACES} new, 0 there already" in report
    assert "neither" not in report
    for face in mine.faces.all():
        twin = copy.faces.get(photo__sha256=face.photo.sha256)
        assert (pixels(twin) == pixels(face)).all(), face.name
        assert objects(twin, format in KEEP_OUTLINES) == objects(face, format in KEEP_OUTLINES)

    # Without photos, the labels find their faces by name, and say nothing new of them.
    revisions = Revision.objects.count()
    bare = export(mine, format, tmp_path / "bare", with_photos=False)
    assert not [path for path in bare.rglob("*.png") if "masks" not in path.parts]
    assert f"0 new, {FACES} there already" in run_import(bare, "--mine", mine.name)
    assert Revision.objects.count() == revisions


def test_photos_leave_upright_in_all_eight_orientations_and_come_back_as_themselves(format, mine, tmp_path, run_import):
    corner = Document([Region("r1", 1, [[(0, 0), (30, 0), (30, 20), (0, 20)]])], [])
    seen = {}
    for orientation in range(1, 9):
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = orientation
        content = photo_bytes(exif=exif)
        add_mapped(mine, content, f"{orientation}.png", corner)
        seen[str(orientation)] = np.asarray(decode(io.BytesIO(content)))
    photos = [path for path in export(mine, format, tmp_path).rglob("*.png") if path.parent.parent.name != "masks"]
    assert len(photos) == 8
    for path in photos:
        with Image.open(path) as photo:
            assert photo.getexif().get(ExifTags.Base.Orientation, 1) == 1
            assert np.array_equal(photo, seen[path.name[0]])
    assert "0 new, 8 there already" in run_import(tmp_path, "--mine", mine.name)
    assert Face.objects.count() == Revision.objects.count() == 8
