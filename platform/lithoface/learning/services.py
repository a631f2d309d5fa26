"""Asking for training and drafts, and choosing the live model. Nothing here loads a model."""

import contextlib
from datetime import timedelta

from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models.functions import Now
from django.utils.translation import gettext

from lithoface.accounts.models import User
from lithoface.common.errors import Conflict, Refusal
from lithoface.common.translation import in_readers_language
from lithoface.jobs import services as jobs
from lithoface.jobs.models import ACTIVE, Job, JobKind, JobState
from lithoface.learning.labels import tallies
from lithoface.learning.models import ModelVersion
from lithoface.learning.selectors import features_name, latest_job, live_model
from lithoface.maps.drafts import awaiting_draft
from lithoface.maps.models import EventKind, Face
from lithoface.mines.models import Mine

DEFAULT_MINUTES = 10
FEWEST_MINUTES = 0.5
MOST_MINUTES = 24 * 60
# Long enough for a page that polls to see the failure, and short enough for a person who tries again.
FAILURE_STANDS_FOR = timedelta(seconds=10)


def create_training(
    mine: Mine, minutes: float, actor: User | None, *, go_on: bool = False, afresh: bool = False
) -> Job:
    """`go_on` trains even on domains that cannot be told apart. `afresh` does not start from the live model."""
    if not FEWEST_MINUTES <= minutes <= MOST_MINUTES:
        problem = gettext("Training takes from %(fewest)s to %(most)s minutes.")
        raise Refusal(problem % {"fewest": FEWEST_MINUTES, "most": MOST_MINUTES})
    if next(tallies(mine), None) is None:
        problem = gettext("%(mine)s has nothing to learn from yet. Draw or import domains or objects first.")
        raise Refusal(problem % {"mine": mine.name})
    job = jobs.create(
        mine, JobKind.TRAIN, arguments={"minutes": minutes, "go_on": go_on, "afresh": afresh}, created_by=actor
    )
    if job is None:
        raise Conflict(gettext("A model of %(mine)s is being trained already.") % {"mine": mine.name})
    return job


def request_training(mine: Mine, minutes: float, actor: User | None, **choices: bool) -> Job:
    job = create_training(mine, minutes, actor, **choices)
    jobs.send(job)
    return job


def retrain_if_due(mine: Mine) -> None:
    """For as long as the last run was given."""
    if not mine.retrain_after:
        return
    last = latest_job(mine, JobKind.TRAIN)
    accepted = mine.events.filter(kind=EventKind.ACCEPTED)
    if (accepted.filter(at__gt=last.created_at) if last else accepted).count() >= mine.retrain_after:
        # If a run is under way, the first acceptance after it starts the next.
        with contextlib.suppress(Refusal):
            request_training(mine, last.arguments["minutes"] if last else DEFAULT_MINUTES, None)


def request_preview(mine: Mine, actor: User) -> None:
    if not mine.faces.exists():
        raise Refusal(gettext("%(mine)s has no photos yet. Add one first.") % {"mine": mine.name})
    if job := jobs.create(mine, JobKind.PREVIEW, created_by=actor):
        jobs.send(job)


def request_drafts(mine: Mine, only: Face | None = None) -> None:
    if model := live_model(mine):
        faces = awaiting_draft(model.pk).filter(mine=mine)
        for face_id in (faces.filter(pk=only.pk) if only else faces).values_list("pk", flat=True):
            if job := jobs.create(mine, JobKind.DRAFT, str(face_id)):
                jobs.send(job)


def prepare_face(face: Face) -> None:
    """Queues what a new face needs before somebody opens it."""
    request_drafts(face.mine, only=face)
    if not default_storage.exists(features_name(face.photo)):
        _queue_features(face)


def features_or_request(face: Face) -> bytes | None:
    """The features for strokes. If they are not there yet, they go to the head of the queue."""
    if default_storage.exists(name := features_name(face.photo)):
        with default_storage.open(name) as stored:
            return stored.read()
    jobs_for_it = face.mine.jobs.filter(kind=JobKind.FEATURES, subject=str(face.photo_id))
    if failed := jobs_for_it.filter(state=JobState.FAILED, finished_at__gt=Now() - FAILURE_STANDS_FOR).first():
        raise Conflict(in_readers_language(failed.message))
    if not jobs_for_it.filter(state__in=ACTIVE).exists():
        _queue_features(face)
    jobs_for_it.filter(state=JobState.QUEUED).update(arguments={"awaited": True})
    return None


def _queue_features(face: Face) -> None:
    if job := jobs.create(face.mine, JobKind.FEATURES, str(face.photo_id)):
        jobs.send(job)


def make_live(model: ModelVersion) -> None:
    """Also drafts again the faces that nobody has started on."""
    with transaction.atomic():
        Mine.objects.select_for_update(no_key=True).get(pk=model.mine_id)
        model.mine.models.update(is_live=False)
        model.is_live = True
        model.save(update_fields=["is_live"])
    request_drafts(model.mine)
