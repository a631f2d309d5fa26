from dataclasses import dataclass

import numpy as np

from lithoface.geometry.comparing import difference
from lithoface.geometry.document import MAX_CLASS_ID
from lithoface.maps.comparing import labels_of
from lithoface.mines.selectors import merged_domains
from lithoface.opinions.models import SecondOpinion


@dataclass(frozen=True)
class Agreement:
    iou: float | None
    coverage: float


def agreement_of(opinion: SecondOpinion) -> Agreement:
    """On the ground that both people mapped: unmapped is unknown, and so neither agrees nor disagrees."""
    # Domains may have been merged since the first map was drawn, and the second can only use the one that stayed.
    merged = merged_domains(opinion.mine)
    as_now = np.array([merged.get(class_id, class_id) for class_id in range(MAX_CLASS_ID + 1)], np.uint8)
    second, accepted = (as_now[labels_of(each, opinion.face.photo.size)] for each in (opinion, opinion.revision))
    in_both = (second > 0) & (accepted > 0)
    coverage = in_both.sum() / max(1, np.sum(accepted > 0))
    return Agreement(difference(second, accepted, in_both).iou, float(coverage))
