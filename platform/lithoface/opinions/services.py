"""What the second geologist does: save, finish or decline. A browser may send each more than once."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from lithoface.common.errors import Refusal
from lithoface.geometry.document import Document
from lithoface.maps.editing import StaleVersion, check_map
from lithoface.maps.states import WrongState, lock
from lithoface.mines.models import Membership
from lithoface.opinions.models import Outcome, SecondOpinion
from lithoface.opinions.sampling import pass_on
from lithoface.opinions.scoring import agreement_of
from lithoface.opinions.selectors import waiting_for

# Low, since an accepted draft may cover the floor and the walls, which a person leaves out.
LEAST_COVERAGE = 0.25


def save(opinion: SecondOpinion, version: int, drawing_id: UUID, step: int, document: Document) -> int:
    check_map(opinion.face, document)
    with transaction.atomic():
        _lock(opinion)
        if drawing_id != opinion.drawing_id or step > opinion.step:
            _require_waiting(opinion)
            _require_latest(opinion, version, drawing_id)
            opinion.document, opinion.drawing_id, opinion.step = document.to_json(), drawing_id, step
            opinion.version += 1
            opinion.save()
    return opinion.version


@transaction.atomic
def finish(opinion: SecondOpinion, version: int, drawing_id: UUID) -> None:
    _lock(opinion)
    _require_latest(opinion, version, drawing_id)
    if opinion.outcome == Outcome.FINISHED:
        return
    _require_waiting(opinion)
    agreement = agreement_of(opinion)
    if agreement.coverage < LEAST_COVERAGE:
        raise Refusal(gettext("Too little of the face is mapped to compare. Map all the rock that you can see."))
    opinion.outcome, opinion.finished_at = Outcome.FINISHED, timezone.now()
    opinion.iou, opinion.coverage = agreement.iou, agreement.coverage
    opinion.save()


@transaction.atomic
def decline(opinion: SecondOpinion) -> None:
    _lock(opinion)
    if opinion.outcome != Outcome.DECLINED:
        _require_waiting(opinion)
        pass_on(opinion, Outcome.DECLINED)


@transaction.atomic
def release(membership: Membership) -> None:
    """Passes on what waits for somebody who no longer maps in the mine."""
    for opinion in waiting_for(membership.mine, membership.user):
        _lock(opinion)
        if opinion.outcome == Outcome.WAITING:
            pass_on(opinion, Outcome.LEFT)


def _lock(opinion: SecondOpinion) -> None:
    """By its face, so that it takes turns with a withdrawal too."""
    lock(opinion.face)
    opinion.refresh_from_db()


def _require_waiting(opinion: SecondOpinion) -> None:
    if opinion.outcome == Outcome.FINISHED:
        raise WrongState(gettext("This second opinion is finished, so it cannot be changed."))
    if opinion.outcome != Outcome.WAITING:
        raise WrongState(gettext("This second opinion is no longer needed."))


def _require_latest(opinion: SecondOpinion, version: int, drawing_id: UUID) -> None:
    if drawing_id != opinion.drawing_id and version != opinion.version:
        raise StaleVersion(gettext("This map was changed somewhere else after you opened it."))
