"""A model on disk: model.json, and one safetensors file for each stage. Nothing in it can run code."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load, save

from ml_worker.errors import LearningError
from ml_worker.network import Blueprint, Network
from ml_worker.scale import WorkingScale
from ml_worker.stage import NetworkT

FORMAT_VERSION = 1
MANIFEST = "model.json"


def write(folder: Path, networks: Sequence[Network]) -> None:
    stages = {
        network.stage: {"architecture": network.architecture, **asdict(network.blueprint)} for network in networks
    }
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for network in networks:
            tensors = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
            _weights_path(folder, network.stage).write_bytes(save(tensors))
        # Last, so that a folder with a manifest is a whole model.
        (folder / MANIFEST).write_text(json.dumps({"format": FORMAT_VERSION, "stages": stages}, indent=2), "utf-8")
    except OSError as error:
        raise LearningError(f"The model could not be saved ({error.strerror}): make room in {folder}.") from error


def read(folder: Path, network_type: type[NetworkT]) -> NetworkT | None:
    """The folder's network of that type, or None where that stage was not trained."""
    try:
        manifest = json.loads((folder / MANIFEST).read_text("utf-8"))
        if manifest["format"] != FORMAT_VERSION:
            raise LearningError(f"The model in {folder} was made by another version of Lithoface: train a new one.")
        entry = manifest["stages"].get(network_type.stage)
        if entry is None:
            return None
        network = network_type(Blueprint(entry["encoder"], tuple(entry["class_ids"]), WorkingScale(**entry["scale"])))
        network.load_state_dict(load(_weights_path(folder, network_type.stage).read_bytes()))
    except (OSError, ValueError, KeyError, TypeError, RuntimeError, SafetensorError) as error:
        raise LearningError(f"The model in {folder} is missing or damaged: restore it, or train a new one.") from error
    return network.eval()


def _weights_path(folder: Path, stage: str) -> Path:
    return folder / f"{stage}.safetensors"
