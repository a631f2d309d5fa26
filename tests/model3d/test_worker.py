"""A running site builds its model with nobody asking."""

import contextlib
from pathlib import Path

from django.conf import settings

from lithoface.accounts.services import create_user
from lithoface.mines.classes import create_class
from lithoface.mines.models import ClassKind
from lithoface.mines.services import create_mine
from tests.model3d.drive import Drive, veined
from tests.site import wait_for
from tests.support import Person

ROOT = str(Path(__file__).parents[2])


def accept_two_faces_and_wait():
    """Runs in the site's shell."""
    settings.ALLOWED_HOSTS.append("testserver")
    mine = create_mine("Cerro Alto")
    for name in ("Andesite", "Vein"):
        create_class(mine, ClassKind.DOMAIN, name)
    people = [Person(create_user(name, "", "a long password", is_superuser=True), mine) for name in ("gina", "rita")]
    drive = Drive(*people, committing=lambda **_: contextlib.nullcontext())
    for north in (0, 3):
        drive.add(north, veined())
    wait_for(lambda: not people[0].ok("GET", "model/builds")["is_updating"])
    print(mine.builds.first().faces, people[0].ok("GET", "kpis")["headlines"]["hours_to_3d"]["count"])


def test_a_worker_builds_the_model_after_each_acceptance(site):
    site.start("serve")
    code = (
        f"import sys; sys.path.append({ROOT!r}); import tests.model3d.test_worker as t; t.accept_two_faces_and_wait()"
    )
    result = site.run("shell", "--no-imports", "--command", code)
    assert result.stdout.split() == ["2", "2"], result.stderr + site.output
