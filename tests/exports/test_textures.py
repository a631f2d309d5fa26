import io

import numpy as np
import trimesh
from PIL import Image, ImageColor
from pytest import approx

from lithoface.geometry.placement import Frame
from tests.survey.surveyor import EAST, LEVEL, NORTH


def colour_at(path, point):
    """As a viewer shows it: by the texture coordinates, taken linearly across the triangle."""
    [mesh] = trimesh.load_scene(path).geometry.values()
    weights = trimesh.triangles.points_to_barycentric(mesh.triangles - point, np.zeros((len(mesh.faces), 3)))
    inside = weights.min(axis=1).argmax()
    uv = weights[inside] @ mesh.visual.uv[mesh.faces[inside]]
    assert mesh.face_normals[inside] == approx([0, -1, 0], abs=1e-3)
    return trimesh.visual.uv_to_color([uv], mesh.visual.material.image)[0, :3]


def test_a_photo_taken_at_an_angle_lies_true_on_its_face(mine, drive, export, out):
    photo, file = Image.new("RGB", (96, 64), "black"), io.BytesIO()
    photo.paste("white", (20, 12, 28, 20))
    photo.save(file, "PNG")
    face = drive.face(photo=file.getvalue(), north=None)
    corners = {(0, 0): (-2, 1.5), (96, 0): (3, 2.5), (96, 64): (3, -2.5), (0, 64): (-2, -1.5)}
    points = [{"pixel": pixel, "point": [EAST + x, NORTH, LEVEL + z]} for pixel, (x, z) in corners.items()]
    placed = drive.geologist.ok("PUT", f"faces/{face}/placement", {"method": "control_points", "points": points})
    spot, vein = Frame.from_json(placed["placement"]["frame"]).pixels_to_grid([(24, 16), (24, 48)])
    export("obj")

    assert colour_at(out / "clean.obj", spot).min() > 230
    assert colour_at(out / "clean.obj", vein).max() < 25
    tint = 0.45 * np.array(ImageColor.getrgb(mine.classes.get(name="Vein").colour))
    assert colour_at(out / "mapped.obj", vein) == approx(tint, abs=25)
