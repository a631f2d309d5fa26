"""What a record can be said to be. A figure counts the records that have some tags, and the same tags list them."""

from enum import StrEnum, auto

from lithoface.maps.models import RejectionReason, State


class Kind(StrEnum):
    DECISION = auto()
    WITHDRAWAL = auto()
    ARRIVAL = auto()
    OPINION = auto()
    # Open now, whatever the period.
    OPEN = auto()
    # Open when the period ended.
    BACKLOG = auto()


class Outcome(StrEnum):
    ACCEPTED = auto()
    UNCHANGED = auto()
    CORRECTED = auto()
    REJECTED = auto()


class Method(StrEnum):
    WITH_DRAFT = auto()
    WITHOUT_DRAFT = auto()
    # The two ways of doing without: strokes or the face before, and neither.
    ASSISTED = auto()
    MANUAL = auto()


class Trait(StrEnum):
    FIRST_DECISION = auto()
    CYCLE = auto()
    SCORED = auto()
    TOO_QUICK = auto()
    OWN = auto()
    # Of a decision that the demo made up.
    SIMULATED = auto()
    REVISION = auto()
    # Of an acceptance: nothing says how long the reviewer looked.
    UNTIMED = auto()
    # Of an acceptance: its map has reached the 3D model, or stands and has not.
    IN_3D = auto()
    AWAITING_3D = auto()
    # Of a cycle.
    HANDS_ON = auto()
    FROM_UPLOAD = auto()
    RETIMED = auto()
    # Of a rejection from before reasons came from a list.
    NO_REASON = auto()


class Stage(StrEnum):
    UPLOADING = auto()
    DRAFTING = auto()
    AWAITING_GEOLOGIST = auto()
    EDITING = auto()
    # A wait and the work after it, where no browser said when the work began.
    MAPPING_UNTIMED = auto()
    AWAITING_REVIEWER = auto()
    REVIEWING = auto()
    REVIEW_UNTIMED = auto()


class Age(StrEnum):
    UNDER_A_DAY = auto()
    UNDER_3_DAYS = auto()
    UNDER_A_WEEK = auto()
    OLDER = auto()


OPEN_STATES = [state.value for state in State if state not in (State.ACCEPTED, State.WITHDRAWN)]
REASONS = [*RejectionReason.values, Trait.NO_REASON]
TAGS = list(dict.fromkeys(map(str, [*Kind, *Outcome, *Method, *Trait, *Stage, *Age, *OPEN_STATES, *REASONS])))
