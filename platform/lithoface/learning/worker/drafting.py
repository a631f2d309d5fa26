from typing import Any

from lithoface.geometry.document import Document, ObjectBox, box_inside
from lithoface.geometry.vectorising import trace
from lithoface.learning.selectors import live_model
from lithoface.learning.worker.model_files import load_mapper
from lithoface.learning.worker.samples import rules_of, stored_pixels
from lithoface.maps.drafts import awaiting_draft, record_draft
from lithoface.maps.masks import store_raster
from lithoface.maps.models import Face
from ml_worker.data import Prediction


def draft_face(face: Face) -> None:
    # Round again if another model went live meanwhile: its request found this job under way, and made no other.
    while (model := live_model(face.mine)) and awaiting_draft(model.pk).filter(pk=face.pk).exists():
        prediction = load_mapper(model).predict(face.photo.size, stored_pixels(face.photo), rules_of(face.mine))
        assessment: dict[str, Any] = {"oddities": prediction.oddities}
        if (confidence := prediction.confidence) is not None:
            assessment |= {"confidence": store_raster(confidence), "doubt": 1 - confidence.mean() / 255}
        record_draft(face, model.pk, document_of(prediction), **assessment)


def document_of(prediction: Prediction) -> Document:
    objects = [
        ObjectBox(f"o{number}", box.class_id, corners, round(box.score, 3))
        for number, box in enumerate(prediction.shown_boxes, 1)
        if (corners := box_inside((box.x0, box.y0, box.x1, box.y1), prediction.size))
    ]
    return Document([] if prediction.labels is None else trace(prediction.labels, prediction.size), objects)
