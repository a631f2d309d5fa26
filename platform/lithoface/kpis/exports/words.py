"""What an export calls each tag and headline."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from lithoface.inbox.letters import REASONS
from lithoface.kpis.tags import Age, Kind, Method, Outcome, Stage, Trait
from lithoface.maps.models import RejectionReason, State

TAG_WORDS: dict[str, object] = {
    Kind.DECISION: _("All"),
    Kind.WITHDRAWAL: _("Withdrawn"),
    Kind.ARRIVAL: _("Uploaded"),
    Kind.OPINION: _("Second opinion"),
    Kind.BACKLOG: _("Open at the end"),
    Outcome.UNCHANGED: _("Accepted unchanged"),
    Outcome.CORRECTED: _("Accepted after correction"),
    Outcome.REJECTED: _("Rejected"),
    Method.WITH_DRAFT: _("From a draft"),
    Method.WITHOUT_DRAFT: _("Without a draft"),
    Method.ASSISTED: _("Strokes or the face before"),
    Method.MANUAL: _("By hand"),
    Trait.CYCLE: _("All"),
    Trait.FIRST_DECISION: _("First decision"),
    Trait.TOO_QUICK: _("Accepted too quickly"),
    Trait.OWN: _("Accepted by its author"),
    Trait.REVISION: _("Revision of an earlier map"),
    Trait.UNTIMED: _("Acceptance not timed"),
    Trait.FROM_UPLOAD: _("No trusted capture time"),
    Trait.RETIMED: _("Capture time corrected"),
    Trait.AWAITING_3D: _("Not in the 3D model yet"),
    Trait.NO_REASON: _("No reason recorded"),
    Stage.UPLOADING: _("Upload"),
    Stage.DRAFTING: _("Drafting"),
    Stage.AWAITING_GEOLOGIST: _("Waiting for the geologist"),
    Stage.EDITING: _("Editing"),
    Stage.MAPPING_UNTIMED: _("Waiting and editing, not timed"),
    Stage.AWAITING_REVIEWER: _("Waiting for the reviewer"),
    Stage.REVIEWING: _("Review"),
    Stage.REVIEW_UNTIMED: _("Waiting and review, not timed"),
    Age.UNDER_A_DAY: _("Under a day"),
    Age.UNDER_3_DAYS: _("1 to 3 days"),
    Age.UNDER_A_WEEK: _("3 to 7 days"),
    Age.OLDER: _("7 days or more"),
    State.UPLOADED: _("Uploaded"),
    State.DRAFTED: _("Drafted"),
    State.IN_REVIEW: _("In review"),
    State.REOPENED: _("Reopened"),
    **REASONS,
    RejectionReason.OTHER: _("Another reason"),
}
HEADLINE_WORDS = {
    "acceptance_rate": _("Acceptance rate"),
    "first_pass_rate": _("First-pass rate"),
    "too_quick_share": _("Share accepted too quickly"),
    "median_hours": _("Cycle time, median (h)"),
    "p90_hours": _("Cycle time, 90th percentile (h)"),
    "hands_on_hours": _("Hands-on time, median (h)"),
    "hours_to_3d": _("Acceptance to 3D model, median (h)"),
    "awaiting_3d": _("Not in the 3D model yet"),
    "faces_a_day": _("Faces accepted a day"),
    "open_faces": _("Open faces"),
    "oldest_open_hours": _("Oldest open face (h)"),
    "changed_share": _("Share of area corrected"),
    "draft_iou": _("Draft IoU"),
    "agreement": _("IoU between people"),
}


def row_name(tags: Sequence[str]) -> str:
    return str(TAG_WORDS[tags[-1]])


def headline_names(*names: str) -> list[str]:
    return [str(HEADLINE_WORDS[name]) for name in names]
