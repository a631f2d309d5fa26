import pytest

from lithoface.learning.models import ModelVersion


@pytest.fixture
def new_model(mine):
    def create():
        number = mine.models.count() + 1
        return ModelVersion.objects.create(mine=mine, number=number, files={}, snapshot={}, facts={})

    return create
