import pytest

from tests.survey.surveyor import Surveyor


@pytest.fixture
def surveyor(administrator):
    return Surveyor(administrator.user, administrator.mine)
