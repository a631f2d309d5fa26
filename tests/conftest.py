import os
from pathlib import Path

import pytest
from hypothesis import settings

from lithoface.accounts.models import User
from lithoface.mines.classes import create_class
from lithoface.mines.models import ClassKind, Membership
from lithoface.mines.services import create_mine
from tests.site import site_in
from tests.support import Person

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

PUBLIC_DATA = Path(__file__).parents[2] / "shared" / "data"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a site, or the trained model, run in one process, so that it is made once."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group("ml" if item.path.parent.name == "ml" else item.path.stem))


@pytest.fixture
def site(tmp_path):
    with site_in(tmp_path) as site:
        yield site


@pytest.fixture
def own_storage(settings, tmp_path):
    """An empty one. Other tests share theirs."""
    folder = settings.STORAGES["default"] | {"OPTIONS": {"location": tmp_path / "files"}}
    settings.STORAGES = settings.STORAGES | {"default": folder}


@pytest.fixture
def public_data():
    """Public photos and labels, which are not part of the project."""
    folder = Path(os.environ.get("LITHOFACE_TEST_DATA", PUBLIC_DATA))
    if not folder.is_dir():
        pytest.skip(f"The public data sets are not in {folder}.")
    return folder


@pytest.fixture
def mine(db):
    mine = create_mine("Cerro Alto", time_zone="America/Lima")
    for name in ("Andesite", "Vein", "Breccia"):
        create_class(mine, ClassKind.DOMAIN, name)
    return mine


@pytest.fixture
def person(mine):
    def signed_in(role, username=None, of=mine):
        user = User.objects.create_user(username or role, password="a long password")
        Membership.objects.create(mine=of, user=user, role=role)
        return Person(user, mine)

    return signed_in


@pytest.fixture
def geologist(person):
    return person("geologist")


@pytest.fixture
def reviewer(person):
    return person("reviewer")


@pytest.fixture
def administrator(person):
    return person("administrator")
