"""Open Mining Format, version 1: one project, with elements for each layer."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import omf
from PIL import ImageColor

from lithoface.exports.features import Drawing, Feature
from lithoface.exports.layers import Layer
from lithoface.exports.scope import Progress, Scope
from lithoface.survey.selectors import conventions_of

ELEMENTS = {
    "faces": (omf.SurfaceElement, omf.SurfaceGeometry, "triangles"),
    "segments": (omf.LineSetElement, omf.LineSetGeometry, "segments"),
    "vertices": (omf.PointSetElement, omf.PointSetGeometry, None),
}


def write(scope: Scope, folder: Path, progress: Progress) -> dict[str, Any]:
    drawing = Drawing(scope)
    gathered = defaultdict(list)
    for feature in drawing.features(progress):
        location = "faces" if feature.triangles is not None else "segments" if len(feature.vertices) > 1 else "vertices"
        gathered[feature.layer, location].append(feature)
    conventions = conventions_of(scope.mine)
    project = omf.Project(
        name=", ".join([scope.mine.name, *scope.names().values()]),
        description=f"{drawing.remark}. {conventions.grid_name}".strip(),
        author="Lithoface",
        units=conventions.symbol,
        elements=[_element(layer, location, features) for (layer, location), features in gathered.items()],
    )
    if gathered:
        project.validate()
        omf.OMFWriter(project, str(folder / "faces.omf"))
    return drawing.notes()


def _element(layer: Layer, location: str, features: list[Feature]) -> omf.base.ProjectElement:
    element, geometry, cells_named = ELEMENTS[location]
    cells = [_cells(feature) for feature in features]
    firsts = np.cumsum([0, *(len(feature.vertices) for feature in features[:-1])])
    arrays = {"vertices": np.concatenate([feature.vertices for feature in features])}
    if cells_named:
        arrays[cells_named] = np.concatenate([each + first for each, first in zip(cells, firsts, strict=True)])
    texts = {"face": [each.face for each in features], "text": [each.text for each in features]}
    counts = [len(each) for each in cells]
    is_boundary = layer.group == "domains" and location == "segments"
    return element(
        name=f"{layer.name} (boundaries)" if is_boundary else layer.name,
        description=layer.code,
        color=ImageColor.getrgb(layer.colour),
        geometry=geometry(**arrays),
        data=[_categories(name, values, counts, location) for name, values in texts.items() if any(values)],
    )


def _cells(feature: Feature) -> np.ndarray:
    if feature.triangles is not None:
        return feature.triangles.astype(np.int64)
    return np.arange(max(1, len(feature.vertices) - 1))[:, None] + (0, 1)


def _categories(name: str, values: list[str], counts: list[int], location: str) -> omf.MappedData:
    numbers = {value: number for number, value in enumerate(dict.fromkeys(values))}
    indices = np.repeat([numbers[value] for value in values], counts)
    legend = omf.Legend(name=name, values=omf.StringArray(list(numbers)))
    return omf.MappedData(name=name, location=location, array=indices, legends=[legend])
