"""Writes a photo's draft as files, for use outside Lithoface."""

import json
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from lithoface.geometry.document import Document, Size
from lithoface.learning.models import ModelVersion
from lithoface.learning.worker.drafting import document_of
from lithoface.learning.worker.model_files import load_mapper
from lithoface.learning.worker.samples import file_pixels, rules_of
from lithoface.maps.masks import coloured, png
from lithoface.maps.models import Oddity
from lithoface.mines.models import ClassKind, MapClass, Policy
from lithoface.mines.selectors import classes_of
from lithoface.photos.decoding import read_facts
from lithoface.photos.files import LONGEST_SIDES, fitted

OVERLAY_OPACITY = 0.4
HATCH_SPACING = 8


def write_layers(model: ModelVersion, photo: Path, out: Path) -> list[str]:
    """Returns the reasons, if any, why the draft is only a guess."""
    with photo.open("rb") as file:
        size = read_facts(file).size
    prediction = load_mapper(model).predict(size, file_pixels(photo), rules_of(model.mine))
    document = document_of(prediction)
    domains, objects = (classes_of(model.mine, kind) for kind in (ClassKind.DOMAIN, ClassKind.OBJECT))
    labels = coloured(prediction.full_labels(), domains)
    confidence = np.zeros((1, 1), np.uint8) if prediction.confidence is None else prediction.confidence

    overlay = Image.fromarray(file_pixels(photo)(fitted(size, LONGEST_SIDES["preview"])))
    if prediction.labels is not None:
        tint = labels.resize(overlay.size, Image.Resampling.NEAREST).convert("RGBA").convert("RGB")
        overlay = Image.blend(overlay, tint, OVERLAY_OPACITY)
    caveat = "".join(f"; only a guess, as the photo is {oddity}" for oddity in prediction.oddities)
    _annotate(overlay, size, document, objects, f"Draft by model {model.number}, not reviewed{caveat}")

    summary = {
        "photo": photo.name,
        "width": size[0],
        "height": size[1],
        "mine": model.mine.name,
        "mine_is_generated": model.mine.is_generated,
        "model": model.number,
        "domains": _legend(domains),
        "object_classes": _legend(objects),
        **document.to_json(),
        "inferred": [each.box for each in document.objects if objects[each.class_id].policy == Policy.MASK],
        "flagged": [each.id for each in document.objects if objects[each.class_id].policy == Policy.FLAG],
        "oddities": prediction.oddities,
    }
    (out / f"{photo.stem}.domains.png").write_bytes(png(labels))
    full_confidence = Image.fromarray(confidence).resize(size, Image.Resampling.BILINEAR)
    (out / f"{photo.stem}.confidence.png").write_bytes(png(full_confidence))
    overlay.save(out / f"{photo.stem}.overlay.jpg", quality=88)
    (out / f"{photo.stem}.json").write_text(json.dumps(summary), "utf-8")
    return [Oddity(each).label for each in prediction.oddities]


def _annotate(overlay: Image.Image, size: Size, document: Document, classes: Mapping[int, MapClass], note: str) -> None:
    draw = ImageDraw.Draw(overlay)
    unit = max(1, round(max(overlay.size) / 600))
    font = ImageFont.load_default(8 * unit + 2)
    for each in document.objects:
        x0, y0, x1, y1 = (value * overlay.width / size[0] for value in each.box)
        object_class = classes[each.class_id]
        if object_class.policy == Policy.MASK:
            for reach in np.arange(0, x1 - x0 + y1 - y0, HATCH_SPACING * unit):
                across, down = min(reach, x1 - x0), min(reach, y1 - y0)
                draw.line((x0 + across, y0 + reach - across, x0 + reach - down, y0 + down), object_class.colour)
        draw.rectangle((x0, y0, x1, y1), outline=object_class.colour, width=unit)
        draw.text((x0 + 2 * unit, y0 + unit), object_class.code, object_class.colour, font)
    draw.text((2 * unit, overlay.height - unit), note, "white", font, "ld", stroke_width=1, stroke_fill="black")


def _legend(classes: Mapping[int, MapClass]) -> list[dict[str, object]]:
    return [{"class_id": i, "code": each.code, "name": each.name, "colour": each.colour} for i, each in classes.items()]
