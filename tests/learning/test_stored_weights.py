from pathlib import Path

import pytest

from lithoface.common.errors import Refusal
from lithoface.learning.stored_weights import local_weights, store_weights

pytestmark = pytest.mark.usefixtures("own_storage")


@pytest.fixture
def stick(tmp_path, settings):
    settings.WEIGHTS_FOLDER, settings.YOLO_WEIGHTS = None, Path("yolo11n.pt").resolve()
    (tmp_path / "stick/small").mkdir(parents=True)
    for name in ("small/model.safetensors", "yolo11n.pt", "notes.txt"):
        (tmp_path / "stick" / name).write_text(name)
    return tmp_path / "stick"


def test_a_worker_gets_the_sites_weights_unless_it_has_a_folder_of_its_own(stick, tmp_path, settings):
    assert local_weights("small", tmp_path / "scratch")[0] is None
    assert len(store_weights(stick)) == 2
    folder, yolo = local_weights("small", tmp_path / "scratch")
    assert (folder / "small/model.safetensors").read_text() == "small/model.safetensors"
    assert yolo.read_text() == "yolo11n.pt"
    settings.WEIGHTS_FOLDER = stick
    assert local_weights("small", tmp_path / "scratch")[0] == stick


def test_weights_that_are_not_there_are_refused_with_the_way_to_get_them(stick, tmp_path):
    with pytest.raises(Refusal, match="no weights in"):
        store_weights(tmp_path / "nowhere")
    store_weights(stick)
    with pytest.raises(Refusal, match=r"lack large.*add_weights"):
        local_weights("large", tmp_path / "scratch")
