import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import torch
from huggingface_hub import constants
from safetensors.torch import load_file, save_file

from ml_worker.encoder import Encoder
from ml_worker.errors import LearningError
from ml_worker.pretrained import fetch_encoder, find_weights
from tests.ml.made_up import ENCODER


class Hub(ThreadingHTTPServer):
    """Stands in for the Hugging Face hub, on loopback."""

    def __init__(self, content: bytes) -> None:
        super().__init__(("127.0.0.1", 0), HubHandler)
        self.content = content
        self.status = 200
        self.agents: list[str] = []
        self.answering = threading.Event()
        self.answering.set()


class HubHandler(BaseHTTPRequestHandler):
    server: Hub

    def do_HEAD(self) -> None:
        self.server.agents.append(self.headers["User-Agent"])
        self.server.answering.wait()
        self.send_response(self.server.status)
        self.send_header("ETag", '"weights"')
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("Content-Length", str(len(self.server.content)))
        self.end_headers()

    def do_GET(self) -> None:
        self.do_HEAD()
        self.wfile.write(self.server.content)


@pytest.fixture
def hub(weights: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Hub]:
    with Hub((weights / f"{ENCODER}.safetensors").read_bytes()) as server:
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(
            constants, "HUGGINGFACE_CO_URL_TEMPLATE", address + "/{repo_id}/resolve/{revision}/{filename}"
        )
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "cache"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_DISABLE_IMPLICIT_TOKEN", True)
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.answering.set()
        server.shutdown()


def find(folder: Path | None, encoder: str = ENCODER, seconds: float = 600) -> Path:
    return find_weights(encoder, folder, time.time() + seconds, lambda: None)


def test_a_fetched_folder_serves_a_site_with_no_network(hub: Hub, tmp_path: Path) -> None:
    fetched = fetch_encoder(ENCODER, tmp_path / "stick")
    hub.agents.clear()
    assert find(tmp_path / "stick") == fetched == tmp_path / "stick" / ENCODER / "model.safetensors"
    assert fetched.read_bytes() == hub.content
    assert not fetched.is_symlink()
    assert not hub.agents


def test_the_hub_is_asked_once_and_told_nothing_about_the_machine(hub: Hub) -> None:
    first = find(None)
    assert hub.agents
    assert not any("torch" in agent for agent in hub.agents)
    hub.agents.clear()
    assert find(None) == first
    assert not hub.agents


def test_an_empty_folder_says_what_to_put_where(hub: Hub, tmp_path: Path) -> None:
    with pytest.raises(LearningError) as error:
        find(tmp_path)
    assert f"as {ENCODER}.safetensors in {tmp_path}" in str(error.value)
    assert not hub.agents


def test_a_refusing_hub_points_to_the_weights_folder(hub: Hub) -> None:
    hub.status = 403
    with pytest.raises(LearningError, match=r"could not be downloaded.*weights folder"):
        find(None)


def test_a_stalled_hub_does_not_outlast_the_deadline(hub: Hub) -> None:
    hub.status = 403
    hub.answering.clear()
    with pytest.raises(LearningError, match="did not download in time"):
        find(None, seconds=0.1)


@pytest.mark.parametrize("encoder", ["no_such_net", "resnet18.no_such_tag", "hf-hub:someone/something", "../up"])
def test_an_unknown_encoder_is_refused(encoder: str, tmp_path: Path) -> None:
    with pytest.raises(LearningError, match="no pretrained encoder called"):
        find(tmp_path, encoder)


def test_the_wrong_file_never_leaves_the_encoder_random(tmp_path: Path) -> None:
    path = tmp_path / f"{ENCODER}.safetensors"
    save_file({"other.weight": torch.zeros(1)}, path)
    with pytest.raises(LearningError, match="not the weights of"):
        find(tmp_path)
    path.write_text("<html>Sign in to the guest network</html>")
    with pytest.raises(LearningError, match="is damaged"):
        find(tmp_path)


def test_the_encoder_starts_from_the_file_and_tunes_only_its_deeper_layers(weights: Path) -> None:
    path = find(weights)
    encoder = Encoder(ENCODER, path)
    encoder.start_tuning()
    saved, backbone = load_file(path), encoder.backbone.model
    assert all(torch.equal(tensor, saved[name]) for name, tensor in backbone.state_dict().items())
    tuned = {name.split(".")[0] for name, parameter in backbone.named_parameters() if parameter.requires_grad}
    assert tuned == {"layer2", "layer3", "layer4"}
