"""The sheet's warnings, and its strip of facts: who signed, what was called, and where the face lies."""

import shapely
from django.utils.translation import gettext

from lithoface.exports.sheet.subject import Subject
from lithoface.maps.models import Event, EventKind, Revision, RevisionKind, State, WorkingCopy
from lithoface.survey.models import PlacingMethod

NOTHING = "–"  # noqa: RUF001

type Fact = tuple[str, list[str]]


def warnings_of(subject: Subject) -> list[str]:
    face, drawn, placement = subject.face, subject.map, subject.placement
    is_withdrawn = not drawn and Event.objects.filter(face=face, kind=EventKind.WITHDRAWN).exists()
    said = {
        gettext("Map withdrawn"): is_withdrawn,
        gettext("Not mapped"): not drawn and not is_withdrawn,
        gettext("Not accepted"): drawn and not drawn.is_accepted,
        gettext("Being revised"): drawn and drawn.is_accepted and face.state != State.ACCEPTED,
        gettext("Not placed"): not placement,
        gettext("Provisional position"): placement and placement.is_provisional,
        gettext("Generated data"): face.mine.is_generated or face.photo.is_generated,
    }
    return [warning for warning, holds in said.items() if holds]


def facts_of(subject: Subject) -> list[Fact]:
    return [_call(subject), _position(subject), *_sign_offs(subject)]


def _call(subject: Subject) -> Fact:
    if not (call := subject.document.call):
        return gettext("Call"), [gettext("None made")]
    words = {"ore": gettext("Ore"), "waste": gettext("Waste"), "stockpile": gettext("Stockpile")}
    return gettext("Call"), [words[call.destination], call.by, subject.moment(call.at)]


def _position(subject: Subject) -> Fact:
    if not (placement := subject.placement):
        return gettext("Position"), [gettext("Not placed"), gettext("No scale, areas or lengths")]
    methods: dict[str, str] = {
        PlacingMethod.STATION: gettext("From a station"),
        PlacingMethod.POINT: gettext("From a surveyed point"),
        PlacingMethod.CONTROL_POINTS: gettext("From control points"),
        PlacingMethod.ADVANCE: gettext("From the advance"),
    }
    middle = shapely.get_coordinates(shapely.centroid(subject.shapes.outline))
    [centre] = subject.frame.face_to_grid(middle) / subject.metres_per_unit
    looking = gettext("Centre of the face, looking %(azimuth)s°") % {
        "azimuth": f"{round(subject.frame.azimuth) % 360:03}"
    }
    title = " · ".join(filter(None, [gettext("Position"), subject.conventions.grid_name]))
    return title, [methods[placement.method], "E {:.2f}  N {:.2f}  Z {:.2f}".format(*centre), looking]


def _sign_offs(subject: Subject) -> list[Fact]:
    revisions = Revision.objects.select_related("author", "model_version").defer("document", "model_version__snapshot")
    revision_id = subject.map.revision_id if subject.map else None
    copy = WorkingCopy.objects.filter(face=subject.face).first() if subject.map and not revision_id else None
    revision_id = copy.parent_id if copy else revision_id
    revision = revisions.get(pk=revision_id) if revision_id else None

    def signature(each: Revision) -> list[str]:
        return [str(each.author or NOTHING), subject.moment(each.created_at)]

    mapped, accepted = [NOTHING], [gettext("Not accepted")]
    if copy:
        mapped = [str(copy.author), gettext("Not submitted")]
    elif revision and revision.kind == RevisionKind.SUBMISSION:
        mapped = signature(revision)
    elif revision and revision.kind == RevisionKind.IMPORTED:
        mapped, accepted = [gettext("Imported")], signature(revision)
    elif revision and revision.kind == RevisionKind.ACCEPTED:
        mapped, accepted = signature(revisions.get(pk=str(revision.parent_id))), signature(revision)
    elif revision:
        mapped = [gettext("The model alone")]
    model = revision and revision.model_version
    draft = gettext("Model %(number)s") % {"number": model.number} if model else gettext("No model")
    return [(gettext("Mapped by"), mapped), (gettext("Accepted by"), accepted), (gettext("First draft"), [draft])]
