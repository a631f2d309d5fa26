"""A simulated surveyor, sampler and laboratory. The positions are the generator's truth; the grades are made up."""

from copy import replace

import numpy as np
import shapely

from lithoface.accounts.models import User
from lithoface.demo.generator import FaceSpec, RenderedFace
from lithoface.demo.generator.classes import ALTERED, ANDESITE, BRECCIA, TUFF, VEIN
from lithoface.geometry.document import Document, snapped
from lithoface.geometry.marks import Mark, Point
from lithoface.geometry.placement import vector
from lithoface.geometry.placement_shapes import domains_within
from lithoface.geometry.repair import partition
from lithoface.geometry.vectorising import trace
from lithoface.maps.models import Face
from lithoface.mines.models import Mine
from lithoface.survey.importing.assays import Result, store_assays
from lithoface.survey.importing.stations import Peg, store_stations
from lithoface.survey.measurements import ByAdvance, ByControlPoints, ControlPoint
from lithoface.survey.services import place_face, set_conventions

DENSITIES = {ANDESITE: 2.7, TUFF: 2.45, ALTERED: 2.35, BRECCIA: 2.8, VEIN: 2.65}
MEDIAN_GOLD = {ANDESITE: 0.01, TUFF: 0.01, ALTERED: 0.4, BRECCIA: 3.5, VEIN: 18}
SILVER_TO_GOLD = 14
DETECTION_LIMITS = {"Au": 0.01, "Ag": 0.5}
# Right and up from the middle of a face, as shares of its width and height.
CONTROL_POINTS = np.array([[-0.38, 0.2], [0.38, 0.2], [0.4, -0.33], [-0.4, -0.33]])
STATION_BEHIND = 2.5


def set_up_survey(mine: Mine) -> None:
    densities = {str(domain.class_id): density for domain, density in DENSITIES.items()}
    set_conventions(mine, grid_name="Generated grid", width=4.7, advance=3.0, densities=densities)


def with_records(document: Document, rendered: RenderedFace) -> Document:
    """Adds the face's outline, which cuts the domains as it does in the editor, and a sample in each domain."""
    on_face = max(trace(rendered.on_face.astype(np.uint8), rendered.size), key=lambda region: region.polygon().area)
    spec, marks = rendered.face, []
    domains = domains_within(document.regions, shapely.Polygon(on_face.rings[0]), {})
    for class_id, shape in domains.items():
        x, y = snapped(shapely.get_coordinates(shapely.maximum_inscribed_circle(shape, 1))[0]).tolist()
        name = f"GEN-{_short_name(spec)}-{spec.number:02}{class_id}"
        marks.append(Mark(f"s{class_id}", "sample", [(x, y)], name))
    return replace(
        document, regions=partition(list(domains.items()), rendered.size), outline=on_face.rings[0], marks=marks
    )


def survey(face: Face, rendered: RenderedFace, surveyor: User, is_provisional: bool) -> None:
    spec = rendered.face
    if is_provisional:
        place_face(face, ByAdvance(), surveyor)
        return
    if spec.number == 1:
        in_the_back = spec.centre + np.array([0, spec.height / 2, -STATION_BEHIND]) @ spec.axes
        store_stations(face.mine, [Peg(f"ST-{_short_name(spec)}", vector(in_the_back.round(3)), spec.azimuth)], None)
    points = (spec.centre + CONTROL_POINTS * [spec.width, spec.height] @ spec.axes[:2]).round(3)
    pixels: list[Point] = [(x, y) for x, y in rendered.pixels_of(points).round(1).tolist()]
    pairs = [ControlPoint(pixel, vector(point)) for pixel, point in zip(pixels, points, strict=True)]
    place_face(face, ByControlPoints(points=pairs), surveyor)


def assay(mine: Mine, document: Document, rng: np.random.Generator) -> None:
    medians = {f"s{domain.class_id}": gold for domain, gold in MEDIAN_GOLD.items()}
    results = []
    for mark in document.marks or []:
        gold = medians[mark.id] * rng.lognormal(0, 0.6)
        for element, grade in {"Au": gold, "Ag": gold * SILVER_TO_GOLD * rng.lognormal(0, 0.3)}.items():
            limit = DETECTION_LIMITS[element]
            bound = "<" if grade < limit else ""
            results.append(Result(str(mark.text), element, "g/t", round(max(grade, limit), 2), bound))
    store_assays(mine, results, "Generated", None)


def _short_name(spec: FaceSpec) -> str:
    """`4200N` for the heading `4200 North`."""
    return spec.level + spec.heading.split()[-1][0]
