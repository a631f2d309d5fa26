"""The pretrained weights of an encoder that timm knows."""

from collections.abc import Callable
from pathlib import Path

import timm
from safetensors import SafetensorError

from ml_worker.errors import LearningError
from ml_worker.weights import Weights


def find_weights(encoder: str, folder: Path | None, deadline: float, on_wait: Callable[[], None]) -> Path:
    """A file that is known to fit the encoder. Given a folder, the network is never tried."""
    weights = _weights_of(encoder)
    path = weights.find(folder, deadline, on_wait)
    try:
        # timm loads a feature extractor leniently, leaving unmatched layers random, but a whole classifier strictly.
        timm.create_model(encoder, pretrained=True, pretrained_cfg_overlay={"file": str(path)})
    except (OSError, RuntimeError, KeyError, SafetensorError) as error:
        raise weights.damaged(path) from error
    return path


def fetch_encoder(encoder: str, folder: Path) -> Path:
    return _weights_of(encoder).fetch(folder)


def _weights_of(encoder: str) -> Weights:
    try:
        config = timm.models.get_pretrained_cfg(encoder)
    except RuntimeError:  # timm's answer to a known architecture with an unknown tag
        config = None
    if config is None or not config.hf_hub_id:
        raise LearningError(
            f"There is no pretrained encoder called '{encoder}': use a timm name, like resnet18.a1_in1k."
        )
    return Weights(encoder, config.hf_hub_id)
