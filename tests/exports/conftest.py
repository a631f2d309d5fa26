import io
import json

import pytest
from django.core.management import call_command

from lithoface.mines.classes import update_class
from tests.exports.drive import BRECCIA, Drive


@pytest.fixture
def drive(mine, geologist, reviewer):
    update_class(mine.classes.get(name="Breccia"), name=BRECCIA, code="BX")
    update_class(mine.classes.get(name="Vein"), is_ore=True)
    return Drive(mine, geologist, reviewer)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def export(mine, out):
    """Runs the command, and gives the manifest."""

    def run(format, *options):
        quiet = {"stdout": io.StringIO()}
        call_command("export", "--mine", mine.name, "--format", format, "--out", out, *options, **quiet)
        return json.loads((out / f"manifest-{format}.json").read_bytes())

    return run
