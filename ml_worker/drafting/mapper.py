"""Drafts photos with a trained model."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ml_worker import model_folder
from ml_worker.data import Box, PixelSource, Prediction, Rules, Size
from ml_worker.drafting.confidence import GUESS
from ml_worker.drafting.familiarity import Appearance
from ml_worker.drafting.outputs import boxes_of, domains_of, renamed
from ml_worker.drafting.runtime import Graph
from ml_worker.model_folder import DOMAINS, OBJECTS, Manifest
from ml_worker.occlusion import pixel_weights, with_masked_objects_hidden
from ml_worker.scale import read_at_sizes, size_of

# In working pixels. A wider box, such as that of a painted contact across the face, holds more rock than object.
WIDEST_HIDDEN = 256
HIDING_MARGIN = 4


@dataclass(frozen=True)
class Observation:
    """What the networks say of a photo, before calibration and the mine's rules."""

    labels: np.ndarray | None
    probability: np.ndarray | None
    boxes: tuple[Box, ...]
    appearance: Appearance


class Mapper:
    def __init__(self, folder: Path, manifest: Manifest | None = None) -> None:
        """`manifest` takes the place of the folder's own."""
        self.manifest = manifest or model_folder.read_manifest(folder)
        with model_folder.reading(folder):
            self._graphs = {stage: Graph(model_folder.graph_path(folder, stage)) for stage in self.manifest.stages}

    def observe(self, size: Size, image: PixelSource, rules: Rules) -> Observation:
        """Sees the photo once, whole and at working size: memory does not depend on the original, and no seam shows."""
        stages = self.manifest.stages
        sizes = [blueprint.scale.size_for(size) for blueprint in stages.values()]
        seen = dict(zip(stages, read_at_sizes(image, sizes), strict=True))
        boxes: tuple[Box, ...] = ()
        if OBJECTS in stages:
            [proposals] = self._graphs[OBJECTS].run(seen[OBJECTS])
            boxes = boxes_of(proposals, stages[OBJECTS].class_ids, size_of(seen[OBJECTS]), size)
        if DOMAINS not in stages:
            return Observation(None, None, boxes, Appearance.of(seen[OBJECTS], None))

        shown = [box for box in boxes if box.score >= self.manifest.box_threshold]
        narrow = _narrow(shown, size_of(seen[DOMAINS])[0] / size[0])
        rock = with_masked_objects_hidden(seen[DOMAINS], narrow, size, rules.policies)
        logits, gains, features = self._graphs[DOMAINS].run(rock)
        labels, probability = domains_of(rock, logits, gains, stages[DOMAINS].class_ids)
        cells = features.transpose(1, 2, 0).copy()
        # What was hidden must not count as a new kind of rock.
        cells[pixel_weights(narrow, size, size_of(cells), rules.policies) == 0] = cells.mean(axis=(0, 1))
        return Observation(labels, probability, boxes, Appearance.of(seen[DOMAINS], cells))

    def predict(self, size: Size, image: PixelSource, rules: Rules) -> Prediction:
        found, manifest = self.observe(size, image, rules), self.manifest
        oddities = manifest.familiarity.oddities(found.appearance) if manifest.familiarity else ()
        if found.labels is None or found.probability is None:
            return Prediction(size, None, None, found.boxes, manifest.box_threshold, oddities)
        shown = (box for box in found.boxes if box.score >= manifest.box_threshold)
        weights = pixel_weights(shown, size, size_of(found.probability), rules.policies)
        confidence = manifest.calibration.apply(found.probability, weights)
        if oddities:
            confidence = np.minimum(confidence, GUESS)
        labels = renamed(found.labels, dict(rules.merged))
        return Prediction(size, labels, confidence, found.boxes, manifest.box_threshold, oddities)


def _narrow(boxes: list[Box], scale: float) -> list[Box]:
    """Those that can be hidden from the U-Net, with a margin for the glow of a lamp and the spray round paint."""
    margin = HIDING_MARGIN / scale
    return [
        replace(box, x0=box.x0 - margin, y0=box.y0 - margin, x1=box.x1 + margin, y1=box.y1 + margin)
        for box in boxes
        if min(box.x1 - box.x0, box.y1 - box.y0) * scale <= WIDEST_HIDDEN
    ]
