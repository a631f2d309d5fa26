"""The generated mine's faces with their true maps, as if each had been photographed square on."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from lithoface.demo.generator import FaceSpec, GeneratedMine
from lithoface.geometry.document import Document, Size, snapped
from lithoface.geometry.placement import Frame
from lithoface.geometry.placement_fitting import frame_at
from lithoface.geometry.placement_shapes import domains_within
from lithoface.geometry.vectorising import trace
from lithoface.model3d.ground.section import Section, site_round

PIXELS_A_METRE = 60
ARCH_RISE = 1.5


@dataclass(frozen=True)
class TrueFace:
    mine: GeneratedMine
    spec: FaceSpec

    @property
    def size(self) -> Size:
        return round(self.spec.width * PIXELS_A_METRE), round(self.spec.height * PIXELS_A_METRE)

    @cached_property
    def frame(self) -> Frame:
        middle = np.array(self.size) / 2
        return frame_at(self.spec.centre, middle, self.spec.azimuth, 0, self.spec.width, (0, 0, *self.size))

    @cached_property
    def document(self) -> Document:
        """Traced as a draft is, so its contacts are within about 2 cm."""
        (width, height), rise = self.size, ARCH_RISE * PIXELS_A_METRE
        pixels = np.indices((height, width))[::-1].reshape(2, -1).T + 0.5
        labels = self.mine.domain_at(self.frame.pixels_to_grid(pixels)).reshape(height, width)
        angles = np.linspace(0, np.pi, 13)
        arch = snapped(np.column_stack([width / 2 * (1 - np.cos(angles)), rise * (1 - np.sin(angles))]))
        outline = [(x, y) for x, y in (*arch.tolist(), (width, height), (0, height))]
        return Document(trace(labels, self.size), [], outline)

    @cached_property
    def section(self) -> Section:
        outline = shapely.Polygon(self.document.outline)  # type: ignore[arg-type]
        domains = domains_within(self.document.regions, outline, {})
        shapes = {class_id: self.frame.shape_to_face(shape) for class_id, shape in domains.items()}
        site = site_round(self.frame, self.frame.shape_to_face(outline), shapes.values())
        assert site
        return Section.of(site, self.frame, self.frame.shape_to_face(outline), shapes)

    @property
    def truth(self) -> Section:
        """On the cells of `section`, straight from the geology."""
        section = self.section
        points = section.points(*np.indices(section.labels.shape)).reshape(-1, 3)
        labels = self.mine.domain_at(points).reshape(section.labels.shape)
        return Section(section.site, labels * section.in_outline, section.in_outline)


def true_faces(mine: GeneratedMine) -> list[TrueFace]:
    return [TrueFace(mine, spec) for spec in mine.faces]
