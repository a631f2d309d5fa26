import uuid
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone

from lithoface.jobs.models import ACTIVE, Job, JobKind, JobState
from lithoface.mines.models import Mine

KEPT_FOR = timedelta(days=14)
LONGEST_PATH = 500


class ImportStage(models.TextChoices):
    UPLOADING = "uploading"
    INSPECTING = "inspecting"
    # It has a preview, and waits for a person. An import that failed or was cancelled is here again.
    READY = "ready"
    # Its inspection failed or was cancelled.
    REFUSED = "refused"
    IMPORTING = "importing"
    DONE = "done"


class Import(models.Model):
    """Files that somebody uploaded, on their way into a mine."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    mine = models.ForeignKey(Mine, models.PROTECT, related_name="imports")
    name = models.CharField(max_length=255)
    created_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    # Its latest: the inspection, and then the import.
    job = models.OneToOneField(Job, models.SET_NULL, null=True, related_name="+")
    files = models.PositiveIntegerField(default=0)
    size = models.PositiveBigIntegerField(default=0)
    preview = models.JSONField(null=True)
    report = models.JSONField(null=True)
    # The scheduler deletes it, since that can take minutes.
    is_discarded = models.BooleanField(default=False)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.name

    @property
    def stage(self) -> ImportStage:
        if self.job is None:
            return ImportStage.UPLOADING
        if self.job.state in ACTIVE:
            return ImportStage.IMPORTING if self.job.kind == JobKind.IMPORT else ImportStage.INSPECTING
        if self.job.kind == JobKind.IMPORT and self.job.state == JobState.DONE:
            return ImportStage.DONE
        return ImportStage.READY if self.preview else ImportStage.REFUSED

    @property
    def found_classes(self) -> list[dict[str, Any]]:
        return self.preview["classes"] if self.preview else []

    @property
    def expires_at(self) -> datetime:
        return self.created_at + KEPT_FOR

    @property
    def folder(self) -> str:
        """In storage. Backups leave it out."""
        return f"cache/imports/{self.id}"


class Piece(models.Model):
    """One file of an upload, or a part of a large one."""

    upload = models.ForeignKey(Import, models.CASCADE, related_name="pieces")
    path = models.CharField(max_length=LONGEST_PATH)
    offset = models.PositiveBigIntegerField()
    size = models.PositiveBigIntegerField()
    # Of the whole file.
    length = models.PositiveBigIntegerField()
    sha256 = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["upload", "path", "offset"], name="one_piece_at_an_offset")]

    def __str__(self) -> str:
        return f"{self.path} from {self.offset}"


class ImportRemark(models.Model):
    """Something that does not come in, and why. Those of the import take the place of the preview's."""

    upload = models.ForeignKey(Import, models.CASCADE, related_name="remarks")
    # A file or a photo that could not be read, as against a shape or a file that a map has no place for.
    is_problem = models.BooleanField()
    file = models.TextField(blank=True)
    text = models.TextField()
    times = models.PositiveIntegerField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text
