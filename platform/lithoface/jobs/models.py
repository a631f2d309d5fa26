import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from lithoface.mines.models import Mine


class JobKind(models.TextChoices):
    """Also the names of the Celery tasks."""

    DRAFT = "draft"
    TRAIN = "train"
    PREVIEW = "preview"
    GENERATE = "generate"
    FEATURES = "features"
    MAIL = "mail"
    BUILD = "build"
    EXPORT = "export"
    INSPECT = "inspect"
    IMPORT = "import"


class JobState(models.TextChoices):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    # Ended early, for a reason that a person must weigh.
    STOPPED = "stopped"
    FAILED = "failed"
    CANCELLED = "cancelled"


ACTIVE = (JobState.QUEUED, JobState.RUNNING)
# Long work has a queue of its own, and so has a mail server that may hang, so that a draft never waits behind them.
QUEUES: dict[str, str] = {
    JobKind.DRAFT: "drafts",
    JobKind.PREVIEW: "drafts",
    JobKind.FEATURES: "drafts",
    JobKind.TRAIN: "training",
    JobKind.GENERATE: "training",
    JobKind.MAIL: "mail",
    JobKind.BUILD: "model3d",
    JobKind.EXPORT: "exchange",
    JobKind.INSPECT: "exchange",
    JobKind.IMPORT: "exchange",
}
QUEUE_NAMES = sorted(set(QUEUES.values()))
SCHEDULER = "scheduler"


class Job(models.Model):
    """Background work. This row is the truth: a message holds only its id, and may be lost or come twice."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    mine = models.ForeignKey(Mine, models.PROTECT, related_name="jobs")
    kind = models.CharField(max_length=16, choices=JobKind)
    # The id of what the job is about, where that is not the whole mine.
    subject = models.CharField(max_length=36, blank=True)
    arguments = models.JSONField(default=dict)
    state = models.CharField(max_length=16, choices=JobState, default=JobState.QUEUED)
    progress = models.FloatField(default=0)
    message = models.TextField(blank=True)
    cancel_requested = models.BooleanField(default=False)
    attempts = models.PositiveSmallIntegerField(default=0)
    # Attempts whose worker died. The job may be what kills them, so there is a limit.
    losses = models.PositiveSmallIntegerField(default=0)
    # Queued, but meant to wait before it is tried again.
    is_deferred = models.BooleanField(default=False)
    worker = models.CharField(max_length=300, blank=True)
    created_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    sent_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    heartbeat_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-created_at"]
        indexes = [
            # With all three, SQLite prefers it to reading every job that a mine has had.
            models.Index(fields=["state", "mine", "kind"]),
            models.Index(fields=["finished_at"]),
            models.Index(fields=["mine", "kind", "subject", "-created_at"]),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["mine", "kind", "subject"],
                condition=models.Q(state__in=ACTIVE),
                name="one_active_job_of_a_kind",
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"


class Presence(models.Model):
    """A process that does background work, for as long as it keeps saying so."""

    # As in `Job.worker`.
    name = models.CharField(max_length=300, primary_key=True)
    host = models.CharField(max_length=255)
    # Queues, and SCHEDULER. `serve` also lists the queues for which it starts a worker when there is work.
    duties = models.JSONField(default=list)
    gpus = models.JSONField(default=list)
    disk_bytes = models.BigIntegerField()
    free_disk_bytes = models.BigIntegerField()
    started_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Message(models.Model):
    """The queue of a site that has no Redis."""

    queue = models.CharField(max_length=32)
    payload = models.JSONField()

    class Meta:
        indexes = [models.Index(fields=["queue", "id"])]

    def __str__(self) -> str:
        return f"{self.queue} {self.pk}"
