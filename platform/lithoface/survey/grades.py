"""A face's grade, weighted by area and density, and its dilution. No domain is given a grade that no sample gave."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from lithoface.geometry.placement import Frame
from lithoface.maps.models import Face
from lithoface.maps.selectors import current_map
from lithoface.mines.models import ClassKind
from lithoface.mines.selectors import classes_of, merged_domains
from lithoface.survey.models import Dilution
from lithoface.survey.samples import Sample, domain_grades, samples_on, units_of
from lithoface.survey.selectors import conventions_of, frame_of
from lithoface.survey.shapes import Map, face_shapes

# Shares need no scale, so a face that is not placed is measured in its pixels.
IN_PIXELS = Frame.looking((0, 0, 0), 0, 0, np.eye(3))


@dataclass(frozen=True)
class DomainGrade:
    class_id: int
    is_ore: bool
    # Square metres, once the face is placed.
    area: float | None
    density: float | None
    # Of the mapped face's tonnes, or of its area where a density is missing.
    share: float
    # By element. An element that no sample of this domain has is left out.
    grades: dict[str, float]


@dataclass(frozen=True)
class ElementGrade:
    element: str
    unit: str
    # Of the domains that have a grade, which make up `sampled_share` of the face.
    grade: float
    sampled_share: float
    # Of the whole face, were the domains in `unsampled` barren. With none, it equals `grade`.
    at_least: float
    unsampled: list[int]


@dataclass(frozen=True)
class FaceGrade:
    samples: list[Sample]
    domains: list[DomainGrade]
    elements: list[ElementGrade]
    # False where a domain has no density: all then weigh by area alone.
    uses_density: bool
    # A ratio, and None where the face has no ore.
    dilution: float | None
    dilution_definition: str
    # Without an outline the walls and the floor count as the face. What is unmapped counts in nothing.
    has_outline: bool
    unmapped_share: float


def grade_of(face: Face, revision: Map | None = None) -> FaceGrade:
    """Of a revision, or else of the map that the editor opens."""
    drawn, frame, conventions = revision or current_map(face), frame_of(face), conventions_of(face.mine)
    shapes = face_shapes(drawn, frame or IN_PIXELS, face.photo.size, merged_domains(face.mine))
    samples = samples_on(face.mine, drawn.document, shapes, frame or IN_PIXELS, is_placed=frame is not None)
    classes, grades = classes_of(face.mine, ClassKind.DOMAIN), domain_grades(samples)

    densities = {class_id: conventions.densities.get(str(class_id)) for class_id in shapes.domains}
    uses_density = all(densities.values())
    weights = {key: shape.area * (densities[key] if uses_density else 1) for key, shape in shapes.domains.items()}
    total = sum(weights.values())
    domains = [
        DomainGrade(
            key, classes[key].is_ore, shape.area if frame else None, densities[key], weights[key] / total, grades[key]
        )
        for key, shape in shapes.domains.items()
    ]
    return FaceGrade(
        samples,
        domains,
        _elements(domains, samples),
        uses_density,
        _dilution(domains, conventions.dilution),
        conventions.dilution,
        has_outline="outline" in drawn.document,
        unmapped_share=max(0, 1 - sum(shape.area for shape in shapes.domains.values()) / shapes.outline.area),
    )


def _elements(domains: list[DomainGrade], samples: list[Sample]) -> list[ElementGrade]:
    sampled, units = defaultdict(list), units_of(samples)
    for domain in domains:
        for element in domain.grades:
            sampled[element].append(domain)
    elements = []
    for element, known in sorted(sampled.items()):
        metal, share = sum(each.share * each.grades[element] for each in known), sum(each.share for each in known)
        unsampled = [each.class_id for each in domains if element not in each.grades]
        elements.append(ElementGrade(element, units[element], metal / share, share, metal, unsampled))
    return elements


def _dilution(domains: list[DomainGrade], definition: str) -> float | None:
    ore = sum(domain.share for domain in domains if domain.is_ore)
    waste = sum(domain.share for domain in domains if not domain.is_ore)
    if not ore:
        return None
    return waste / ore if definition == Dilution.OF_ORE else waste
