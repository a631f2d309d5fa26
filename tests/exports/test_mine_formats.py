"""What every mine format must do."""

import numpy as np
import pytest
from pytest import approx

from lithoface.exports.registry import FORMATS
from tests.exports.drive import BRECCIA, mark, vein_between
from tests.exports.readers import layers_in
from tests.survey.surveyor import EAST, LEVEL, NORTH

MINE_FORMATS = [name for name, format in FORMATS.items() if format.is_spatial]
MILLIMETRE = 0.001


def extent(vertices):
    """From the drive's first point: least east, north and up, then the most."""
    offsets = vertices - (EAST, NORTH, LEVEL)
    return [*offsets.min(axis=0), *offsets.max(axis=0)]


@pytest.mark.parametrize("format", MINE_FORMATS)
def test_a_vein_on_the_left_looking_north_comes_back_to_the_west_within_a_millimetre(drive, export, out, format):
    marks = [mark("fault", [40, 4], [60, 60], text='Falla "Ñusta", 2'), mark("sample", [20, 20], text="M-1")]
    drive.face("Frente Nº 1, sur", vein_between(16, 32, marks=marks))
    manifest = export(format)
    layers = layers_in(out, format)

    assert extent(layers["VEIN"]) == approx([-1.6, 0, -1.6, -0.8, 0, 1.6], abs=MILLIMETRE)
    assert layers["BX"][:, 1] == approx(8_651_234.321, abs=MILLIMETRE, rel=0)
    assert {each["code"]: each["name"] for each in manifest["classes"]}["BX"] == BRECCIA
    assert [face["name"] for face in manifest["faces"]] == ["Frente Nº 1, sur"]


def test_every_format_follows_the_maps_that_stand(drive, export, out):
    withdrawn, redrawn = drive.face("Withdrawn"), drive.face("Redrawn", north=3)
    drive.face("Submitted", north=6, is_accepted=False)
    drive.face("Unplaced", north=None)
    for format in MINE_FORMATS:
        export(format)
    drive.withdraw(withdrawn)
    drive.redraw(redrawn, vein_between(64, 80))

    for format in MINE_FORMATS:
        manifest, layers = export(format), layers_in(out, format)
        assert extent(layers["VEIN"]) == approx([0.8, 3, -1.6, 1.6, 3, 1.6], abs=MILLIMETRE), format
        assert "UNACCEPTED_VEIN" not in layers
        named = {key: [face["name"] for face in manifest[key]] for key in ("faces", "unplaced", "withdrawn")}
        assert named == {"faces": ["Redrawn"], "unplaced": ["Unplaced"], "withdrawn": ["Withdrawn"]}
    assert [path.name.split("-")[0] for path in (out / "textures").iterdir()] == ["redrawn"] * 2


def test_unaccepted_maps_are_kept_apart_in_every_format(drive, export, out):
    drive.face("Submitted", is_accepted=False)
    for format in MINE_FORMATS:
        manifest, layers = export(format, "--unaccepted"), layers_in(out, format)
        assert "UNACCEPTED_VEIN" in layers and all(layer.startswith("UNACCEPTED_") for layer in layers), format
        assert [face["status"] for face in manifest["faces"]] == ["unaccepted_in_review"]


def test_a_grid_in_feet_is_written_in_feet(drive, administrator, export, out):
    administrator.ok("PATCH", "survey/conventions", {"units": "feet", "grid_name": "Mine grid"})
    drive.face()
    for format in MINE_FORMATS:
        assert export(format)["grid"] == {"name": "Mine grid", "units": "feet"}
        assert extent(layers_in(out, format)["VEIN"]) == approx([-1.6, 0, -1.6, -0.8, 0, 1.6], abs=MILLIMETRE), format


def test_the_3d_model_is_built_with_no_server_and_keeps_observed_apart_from_interpolated(drive, export, out):
    drive.face("F1")
    drive.face("F2", north=3)
    for format in ("dxf", "obj", "omf"):
        manifest, layers = export(format), layers_in(out, format)
        observed, interpolated = (
            layers[f"MODEL_{each}_VEIN"] - (EAST, NORTH, 0) for each in ("OBSERVED", "INTERPOLATED")
        )
        assert np.abs(observed[:, 1, None] - (0, 3)).min(axis=1).max() < 0.6, format
        between = interpolated[np.abs(interpolated[:, 1] - 1.5) < 0.5, 0]
        assert [between.min(), between.max()] == approx([-1.6, -0.8], abs=0.05)
        assert manifest["model"]["version"] >= 1
        assert export(format, "--no-surfaces")["model"] is None
        assert "MODEL_OBSERVED_VEIN" not in layers_in(out, format)
