import uuid
from datetime import datetime, timedelta

from django.db import models

from lithoface.jobs.models import Job
from lithoface.maps.models import Face
from lithoface.mines.models import Heading, Level

KEPT_FOR = timedelta(days=7)


class Export(models.Model):
    """An archive that somebody asked for. Only they can see it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    job = models.OneToOneField(Job, models.CASCADE, related_name="export")
    format = models.CharField(max_length=16)
    level = models.ForeignKey(Level, models.CASCADE, null=True, related_name="+")
    heading = models.ForeignKey(Heading, models.CASCADE, null=True, related_name="+")
    face = models.ForeignKey(Face, models.CASCADE, null=True, related_name="+")
    with_unaccepted = models.BooleanField(default=False)
    with_photos = models.BooleanField(default=True)
    with_model = models.BooleanField(default=True)
    down_is_negative = models.BooleanField(default=True)
    language = models.CharField(max_length=8, default="en")
    # The rest is known once the job is done.
    size = models.PositiveBigIntegerField(null=True)
    faces = models.PositiveIntegerField(null=True)
    unplaced = models.PositiveIntegerField(null=True)

    def __str__(self) -> str:
        return f"{self.format} export {self.id}"

    @property
    def expires_at(self) -> datetime:
        return self.job.created_at + KEPT_FOR

    def archive_name(self, attempt: int) -> str:
        """Each attempt has its own, since a worker that was given up on may still be writing."""
        return f"cache/exports/{self.id}-{attempt}.zip"
