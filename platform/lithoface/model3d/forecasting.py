"""What the model expects of a face, from other faces alone."""

from dataclasses import replace
from typing import Any
from uuid import UUID

import numpy as np
import shapely
from django.db.models import F

from lithoface.accounts.models import User
from lithoface.geometry.document import Region
from lithoface.geometry.placement import Frame
from lithoface.geometry.placement_shapes import outline_in
from lithoface.geometry.specks import without_specks
from lithoface.geometry.vectorising import vectorise
from lithoface.maps.models import Face, Revision, State
from lithoface.maps.selectors import current_map
from lithoface.mines.selectors import merged_domains
from lithoface.model3d.forecast import Contact, Forecast, ForecastStatus, Notice
from lithoface.model3d.ground.departures import departures
from lithoface.model3d.ground.fitting import Ground
from lithoface.model3d.ground.network import INFLUENCE, Network
from lithoface.model3d.ground.painting import paint, paint_unchanged
from lithoface.model3d.ground.section import Section, site_round
from lithoface.model3d.members import Members, pieces_near
from lithoface.model3d.selectors import blind_to
from lithoface.survey.selectors import placement_of
from lithoface.survey.shapes import face_shapes

# Both are in cells of the forecast's raster.
SPECK, TOLERANCE = 12, 3


def forecast_for(face: Face, user: User | None = None) -> Forecast:
    """Of the face's own map only the outline is used, to say where the face ends."""
    if not (placement := placement_of(face)):
        return Forecast(ForecastStatus.UNPLACED)
    frame, none = placement.frame, Forecast(ForecastStatus.NO_NEIGHBOURS, placement.is_provisional)
    outline = frame.shape_to_face(outline_in(current_map(face).document, face.photo.size))
    if not (site := site_round(frame, outline, [outline])):
        return none
    # A map that was withdrawn or moved a moment ago is still in the model.
    standing = pieces_near(face.mine, site.centre, INFLUENCE).filter(
        revision=F("face__accepted"), placement__is_current=True
    )
    members = Members(face.mine, standing.exclude(face__in=[face.pk, *map(UUID, blind_to(face.mine, user))]))
    if not (sources := Network(list(members.pieces)).sources_for(site)):
        return none
    ground = Ground([members.section(each) for each in sources])
    foreseen = paint(ground, Section.of(site, frame, outline, {}))
    regions = _regions(foreseen, frame)
    submission = face.latest if face.state == State.IN_REVIEW else None
    return replace(
        none,
        status=ForecastStatus.READY,
        sources=[members.pieces[each].face for each in sources],
        regions=regions,
        contacts=_contacts(regions),
        revision=submission.pk if submission else None,
        departures=_notices(face, submission, frame, ground, foreseen) if submission else [],
    )


def _pixels(section: Section, frame: Frame, own: np.ndarray) -> np.ndarray:
    return frame.grid_to_pixels(section.site.to_grid(own)).round(2)


def _regions(foreseen: Section, frame: Frame) -> list[Region]:
    def to_pixels(cells: np.ndarray) -> np.ndarray:
        return _pixels(foreseen, frame, foreseen.centres(cells[:, 1] - 0.5, cells[:, 0] - 0.5))

    rows, columns = foreseen.labels.shape
    traced = vectorise(without_specks(foreseen.labels, SPECK), (columns, rows), TOLERANCE)
    return [Region.of(each.id, each.class_id, shapely.transform(each.polygon(), to_pixels)) for each in traced]


def _contacts(regions: list[Region]) -> list[Contact]:
    rims = np.array([region.polygon().boundary for region in regions], object)
    found = []
    for one, other in shapely.STRtree(rims).query(rims, "intersects").T:
        if (ids := (regions[one].class_id, regions[other].class_id))[0] < ids[1]:
            shared = shapely.get_parts(shapely.line_merge(rims[one].intersection(rims[other])))
            found += [Contact(ids, shapely.get_coordinates(line).tolist()) for line in shared]
    return found


def _notices(face: Face, submission: Revision, frame: Frame, ground: Ground, foreseen: Section) -> list[Notice]:
    shapes = face_shapes(submission, frame, face.photo.size, merged_domains(face.mine))
    mapped = Section.of(foreseen.site, frame, shapes.outline, shapes.domains)

    def pixel(own: np.ndarray | None) -> Any:
        return None if own is None else _pixels(mapped, frame, own).tolist()

    return [
        Notice(**vars(each) | {"point": pixel(each.point), "forecast_point": pixel(each.forecast_point)})
        for each in departures(mapped, foreseen, paint_unchanged(ground, mapped))
    ]
