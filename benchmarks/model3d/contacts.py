"""How far the contacts of a guess lie from the true ones, and the guess that a geologist would make with no model."""

from collections import defaultdict

import numpy as np
from scipy import ndimage

from lithoface.demo.generator import DOMAINS
from lithoface.model3d.ground.section import Section

# A contact that one side lacks has no distance, so none counts for more than this many metres.
WORST = 1.0


class ContactErrors:
    """From each cell on a domain's true contacts to its nearest guessed one, and the other way round."""

    def __init__(self) -> None:
        self._metres = defaultdict[int, list[float]](list)

    def add(self, truth: Section, guess: np.ndarray) -> None:
        for domain in DOMAINS:
            true, guessed = (_contacts(each, domain.class_id, truth.in_outline) for each in (truth.labels, guess))
            for one, other in ((true, guessed), (guessed, true)):
                away = ndimage.distance_transform_edt(~other, truth.cell) if other.any() else np.full(one.shape, WORST)
                self._metres[domain.class_id] += away[one].clip(max=WORST).tolist()

    def centimetres(self, class_id: int | None = None) -> float:
        chosen = [self._metres[class_id]] if class_id else list(self._metres.values())
        return 100 * float(np.concatenate(chosen).mean())


def copied(source: Section, onto: Section, *, follows_heading: bool) -> np.ndarray:
    """Middle on middle, or else straight ahead from the source. It runs on beyond the source's outline."""
    shape = np.array(source.labels.shape)
    nearest = ndimage.distance_transform_edt(source.labels == 0, return_distances=False, return_indices=True)
    own = onto.centres(*np.indices(onto.labels.shape))
    if not follows_heading:
        own = source.site.to_own(onto.site.to_grid(own))[..., :2]
    cells = np.floor(own[..., ::-1] / source.cell + shape / 2).astype(int).clip(0, shape - 1)
    return source.labels[tuple(nearest)][cells[..., 0], cells[..., 1]]


def _contacts(labels: np.ndarray, class_id: int, on_face: np.ndarray) -> np.ndarray:
    inside = labels == class_id
    return on_face & inside & ndimage.binary_dilation(on_face & ~inside)
