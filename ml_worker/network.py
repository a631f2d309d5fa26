"""What every network has in common: how it starts from an earlier one, and how it is saved."""

import io
import warnings
from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path
from typing import ClassVar

import numpy as np
import torch
from safetensors.torch import load, save
from torch import nn

from ml_worker import hardware, model_folder
from ml_worker.model_folder import Blueprint
from ml_worker.scale import COARSEST_STRIDE, padded


class Network(nn.Module, ABC):
    stage: ClassVar[str]  # names its entry in model.json and its files
    outputs: ClassVar[tuple[str, ...]]  # names what `draft` returns

    def __init__(self, blueprint: Blueprint) -> None:
        super().__init__()
        self.blueprint = blueprint

    @abstractmethod
    def draft(self, images: torch.Tensor) -> tuple[torch.Tensor, ...]:
        """What drafting needs. It is exported as the ONNX graph."""

    @abstractmethod
    def pretrained_parameters(self) -> Iterator[nn.Parameter]: ...

    @abstractmethod
    def class_layers(self) -> list[nn.Module]:
        """The layers whose weights have one row for each class."""

    def start_tuning(self) -> None:
        self.train()

    @torch.inference_mode()
    def run(self, image: np.ndarray) -> list[np.ndarray]:
        """As the exported graph would."""
        images = hardware.image_batch(padded(image)[None], hardware.device_of(self))
        return [output[0].cpu().numpy() for output in self.draft(images)]

    def inherit(self, folder: Path) -> bool:
        """Takes over what an earlier model learnt, class by class, if it is built alike."""
        theirs, ours = model_folder.read_manifest(folder).stages.get(self.stage), self.blueprint
        if not theirs or (theirs.architecture, theirs.encoder) != (ours.architecture, ours.encoder):
            return False
        with model_folder.reading(folder):
            learnt = load(model_folder.weights_path(folder, self.stage).read_bytes())
        by_class = {name for name, layer in self.named_modules() if layer in self.class_layers()}
        shared = [class_id for class_id in ours.class_ids if class_id in theirs.class_ids]
        for name, tensor in self.state_dict().items():
            if name.rpartition(".")[0] in by_class and tensor.shape[1:] == learnt[name].shape[1:]:
                for class_id in shared:
                    tensor[ours.class_ids.index(class_id)] = learnt[name][theirs.class_ids.index(class_id)]
            elif tensor.shape == learnt[name].shape:
                tensor.copy_(learnt[name])
        return True

    def write(self, folder: Path) -> None:
        self.cpu().eval()
        weights = save({name: tensor.contiguous() for name, tensor in self.state_dict().items()})
        graph = io.BytesIO()
        example = torch.zeros(1, 2 * COARSEST_STRIDE, 3 * COARSEST_STRIDE, 3, dtype=torch.uint8)
        # Tracing takes a second or two of the user's minutes. It warns that torch prefers its far slower exporter.
        with warnings.catch_warnings(action="ignore"), torch.no_grad():
            torch.onnx.export(
                _FromBytes(self).eval(),
                (example,),
                graph,  # type: ignore[arg-type]
                input_names=["image"],
                output_names=list(self.outputs),
                dynamic_axes={"image": {1: "height", 2: "width"}},
                dynamo=False,
            )
        with model_folder.writing(folder):
            model_folder.weights_path(folder, self.stage).write_bytes(weights)
            model_folder.graph_path(folder, self.stage).write_bytes(graph.getvalue())


class _FromBytes(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, images: torch.Tensor) -> tuple[torch.Tensor, ...]:
        return self.network.draft(images.float().permute(0, 3, 1, 2) / 255)
