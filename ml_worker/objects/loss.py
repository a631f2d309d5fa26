from types import SimpleNamespace
from typing import Any

import torch

from ml_worker.objects.detector import Detector
from ml_worker.objects.yolo import DetectionLoss

GAINS = SimpleNamespace(box=7.5, cls=2.0, dfl=1.5)


def object_loss(detector: Detector, images: torch.Tensor, boxes: torch.Tensor) -> torch.Tensor:
    """ultralytics' loss. Rows of `boxes` are an image's index, a class's index, and x0, y0, x1, y1 in pixels."""
    # Box geometry needs float32: bfloat16 cannot tell neighbouring pixels apart beyond 256.
    output = detector(images)
    levels = [level.float() for level in output["feats"]]
    predictions = {"boxes": output["boxes"].float(), "scores": output["scores"].float(), "feats": levels}

    padded_size = boxes.new_tensor(tuple(levels[0].shape)[:1:-1]) * float(detector.yolo_head().stride[0])
    low, high = boxes[:, 2:4] / padded_size, boxes[:, 4:6] / padded_size
    truth = {"batch_idx": boxes[:, 0], "cls": boxes[:, 1], "bboxes": torch.cat([(low + high) / 2, high - low], dim=1)}

    # The loss expects one of ultralytics' own models, but reads only these three things from it.
    stand_in: Any = SimpleNamespace(model=[detector.yolo_head()], args=GAINS, parameters=detector.parameters)
    with torch.autocast(images.device.type, enabled=False):
        losses, _ = DetectionLoss(stand_in)(predictions, truth)
    return losses.sum() / len(images)
