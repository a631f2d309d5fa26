import io

import numpy as np
from PIL import Image

from tests.support import document, rectangle

MOVED_CONTACT = document(rectangle(0, 0, 52, 64), rectangle(52, 0, 96, 64, class_id=2))


def test_the_changed_ground_is_opaque_and_the_rest_is_clear(geologist, reviewer):
    face = geologist.upload()
    first = geologist.submit(face)["parent"]
    reviewer.reject(face)
    second = geologist.submit(face, MOVED_CONTACT)["parent"]

    response = reviewer.call("GET", f"faces/{face}/revisions/{second}/changes/{first}")

    pixels = np.asarray(Image.open(io.BytesIO(response.content)).convert("RGBA"))
    expected = np.zeros((64, 96))
    expected[:, 40:52] = 255
    assert np.array_equal(pixels[..., 3], expected)
    assert pixels[30, 46].tolist() == [0, 255, 255, 255]
    assert pixels[30, 40, :3].max() < 64
    assert "immutable" in response["Cache-Control"]
