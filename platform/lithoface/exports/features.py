"""A scope as strings, points and meshes on named layers, for the formats that hold drawings."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

import numpy as np

from lithoface.exports.layers import MARK_LAYERS, OUTLINES, Layer, unaccepted
from lithoface.exports.placed import PlacedMap, placed_maps
from lithoface.exports.scope import Progress, Scope
from lithoface.exports.sections import contacts_of, rings_of, triangles_of
from lithoface.exports.surfaces import current_build, model_notes, model_surfaces
from lithoface.mines.models import ClassKind, MapClass
from lithoface.mines.selectors import classes_of
from lithoface.model3d.models import Build


@dataclass(frozen=True)
class Feature:
    """A mesh where it has triangles, else a string, or a point where it has one vertex."""

    layer: Layer
    vertices: np.ndarray
    face: str
    text: str = ""
    triangles: np.ndarray | None = None


@dataclass
class Drawing:
    scope: Scope
    layers: dict[Layer, None] = field(default_factory=dict)
    build: Build | None = None

    def __post_init__(self) -> None:
        self.domains = classes_of(self.scope.mine, ClassKind.DOMAIN)
        self.remark = f"{'Generated data' if self.scope.mine.is_generated else 'Face maps'} from Lithoface"

    def features(self, progress: Progress, *, with_model: bool = True) -> Iterator[Feature]:
        share = 0.5 if with_model else 1
        for face in placed_maps(self.scope, lambda done: progress(done * share)):
            yield from self.of_face(face)
        if with_model:
            yield from self.of_model(lambda done: progress(share + done * share))

    def of_face(self, face: PlacedMap) -> Iterator[Feature]:
        for feature in _of_face(face, self.domains):
            yield self._noted(feature if face.map.is_accepted else replace(feature, layer=unaccepted(feature.layer)))

    def of_model(self, progress: Progress) -> Iterator[Feature]:
        self.build = current_build(self.scope.mine, progress) if self.scope.with_model else None
        if self.build is None:
            return
        for class_id, evidence, vertices, triangles in model_surfaces(self.scope, self.build, progress):
            domain = self.domains[class_id]
            code, name = f"MODEL_{evidence.upper()}_{domain.code}", f"{domain.name} (3D model, {evidence})"
            yield self._noted(Feature(Layer("model", code, name, domain.colour, class_id), vertices, "", "", triangles))

    def notes(self) -> dict[str, Any]:
        """For the manifest, once every feature has been read."""
        model = model_notes(self.scope.mine, self.build) if self.build else None
        return {"model": model, "layers": [asdict(layer) for layer in self.layers]}

    def _noted(self, feature: Feature) -> Feature:
        self.layers[feature.layer] = None
        return feature


def _of_face(face: PlacedMap, domains: Mapping[int, MapClass]) -> Iterator[Feature]:
    name = face.map.name
    for ring in rings_of(face.shapes.outline):
        yield Feature(OUTLINES, face.in_grid(ring), name)
    for class_id, shape in face.shapes.domains.items():
        domain, (vertices, triangles) = domains[class_id], triangles_of(shape)
        layer = Layer("domains", domain.code, domain.name, domain.colour, class_id)
        yield from (Feature(layer, face.in_grid(ring), name) for ring in rings_of(shape))
        yield Feature(layer, face.in_grid(vertices), name, triangles=triangles)
    for left, right, points in contacts_of(face.shapes.domains):
        one, other = domains[min(left, right)], domains[max(left, right)]
        code, title = f"CONTACT_{one.code}_TO_{other.code}", f"{one.name} | {other.name} (contact)"
        sides = f"{domains[left].code} left; {domains[right].code} right"
        yield Feature(Layer("contacts", code, title, other.colour, one.class_id), face.in_grid(points), name, sides)
    for mark in face.marks:
        if mark.kind in MARK_LAYERS:
            yield Feature(MARK_LAYERS[mark.kind], face.mark_in_grid(mark), name, mark.text or "")
