"""Drafts with a known doubt, from a model that is only a row."""

import numpy as np

from lithoface.geometry.document import Document
from lithoface.learning.models import ModelVersion
from lithoface.maps.drafts import record_draft
from lithoface.maps.masks import store_raster
from lithoface.maps.models import Face


def give_draft(face_id, document, doubted=None, **assessment):
    """`doubted` is a box of the photo, outside which the model is sure."""
    face = Face.objects.get(pk=face_id)
    row = {"files": {}, "snapshot": {}, "facts": {}}
    model, _ = ModelVersion.objects.get_or_create(mine=face.mine, number=1, defaults=row)
    confidence = np.full(face.photo.size[::-1], 250, np.uint8)
    if doubted:
        x0, y0, x1, y1 = doubted
        confidence[y0:y1, x0:x1] = 100
    record_draft(face, model.pk, Document.from_json(document), confidence=store_raster(confidence), **assessment)
