"""Telling people what became of their maps."""

from django.conf import settings
from django.db.models import QuerySet
from django.db.models.functions import Now

from lithoface.accounts.models import User
from lithoface.inbox.models import Notice
from lithoface.jobs import services as jobs
from lithoface.jobs.models import JobKind
from lithoface.maps.models import Event, EventKind
from lithoface.maps.versions import as_drawn


def follow(event: Event, **signal: object) -> None:
    """Hears of each event inside its transaction, so that a decision and its notice are stored together."""
    if event.kind == EventKind.SUBMITTED and event.actor:
        # Whoever has mapped the face again needs no reminder of it.
        mark_read(event.actor.notices.filter(event__face=event.face_id))
    elif event.kind in (EventKind.REJECTED, EventKind.WITHDRAWN) or event.is_corrected:
        drawn = as_drawn(event.revision)
        if drawn and drawn.author and drawn.author != event.actor:
            _tell(drawn.author, event)


def mark_read(notices: QuerySet[Notice]) -> None:
    notices.filter(read_at=None).update(read_at=Now())


def _tell(user: User, event: Event) -> None:
    notice = Notice.objects.create(user=user, event=event)
    if settings.MAILERS and user.email and (job := jobs.create(event.mine, JobKind.MAIL, str(notice.pk))):
        jobs.send(job)
