import io

import numpy as np
import pytest
from PIL import Image

from lithoface.geometry.document import Document
from lithoface.maps.drafts import record_draft
from lithoface.maps.models import Face
from tests.support import document, rectangle

LAMPS = [{"id": f"o{x}", "class_id": 4, "box": [x, 0, x + 5, 5]} for x in (0, 10)]
GREY, RED, GREEN = (100, 100, 100), (220, 30, 30), (30, 160, 30)


def upload(geologist, colour, seed):
    pixels = np.random.default_rng(seed).normal(colour, 5, (64, 96, 3)).astype(np.uint8)
    encoded = io.BytesIO()
    Image.fromarray(pixels).save(encoded, "PNG")
    return geologist.upload(encoded.getvalue())


def suggested(geologist):
    return {each["face"]["id"]: each["reason"] for each in geologist.ok("GET", "label-next")}


def test_each_class_has_its_photos_area_and_boxes(geologist):
    holed = rectangle(0, 0, 96, 32)
    holed["rings"].append(rectangle(8, 8, 56, 24)["rings"][0])
    geologist.save(geologist.upload(), document(holed, objects=LAMPS))
    geologist.save(geologist.upload(), document(rectangle(0, 0, 48, 64), rectangle(48, 0, 96, 64, class_id=2)))
    geologist.upload(kind="core", rock_type="Breccia")
    geologist.upload()

    found = geologist.ok("GET", "readiness")
    assert [found[key] for key in ("photos", "with_objects", "core_photos", "pilot_photos")] == [3, 1, 1, 100]
    assert [(each["name"], each["photos"], each["core_photos"], each["area"]) for each in found["domains"]] == [
        ("Andesite", 2, 0, pytest.approx(0.5 - 0.125 + 0.5)),
        ("Vein", 1, 0, 0.5),
        ("Breccia", 0, 1, 0),
    ]
    assert [(each["name"], each["photos"], each["boxes"]) for each in found["objects"] if each["boxes"]] == [
        ("Lamp", 1, 2)
    ]


def test_with_no_model_the_next_photos_are_unlike_the_mapped_ones_and_each_other(geologist):
    assert suggested(geologist) == {}
    geologist.save(upload(geologist, GREY, 0))
    colours = {upload(geologist, colour, seed): colour for seed, colour in enumerate([GREY, RED, RED, GREEN, GREY], 1)}
    order = [colours[face] for face in suggested(geologist)]
    assert (set(order[:2]), len(order)) == ({RED, GREEN}, 5)


def test_a_doubted_draft_comes_first_unless_its_photo_is_poor(geologist, new_model):
    geologist.save(upload(geologist, RED, 0))
    sure, doubted, dark = (upload(geologist, GREY, seed) for seed in (1, 2, 3))
    model, drafted = new_model(), Document.from_json(document(rectangle(0, 0, 96, 64)))
    for face, doubt, oddities in ((sure, 0.05, []), (doubted, 0.4, []), (dark, 0.6, ["dark"])):
        record_draft(Face.objects.get(pk=face), model.pk, drafted, doubt=doubt, oddities=oddities)
    assert list(suggested(geologist)) == [doubted, sure, dark]
    assert suggested(geologist)[doubted] == "The model is only 60% sure of it"
    assert ["darker" in each for each in geologist.map(dark)["oddities"]] == [True]
