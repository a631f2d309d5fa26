import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from lithoface.maps.models import Face, Revision
from lithoface.mines.models import Mine


class Outcome(models.TextChoices):
    WAITING = "waiting"
    FINISHED = "finished"
    # After either of these two, the face goes to somebody else in a row of its own.
    DECLINED = "declined"
    LEFT = "left"
    # The accepted map went before the opinion was finished.
    CANCELLED = "cancelled"
    # Nobody was eligible. The row stays, so that the sample shows what it lacks.
    UNASSIGNED = "unassigned"


def blank_document() -> dict[str, list[object]]:
    return {"regions": [], "objects": []}


class SecondOpinion(models.Model):
    """One person's map of an accepted face, from the bare photo. It is no revision, so nothing learns from it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    mine = models.ForeignKey(Mine, models.PROTECT, related_name="second_opinions")
    face = models.ForeignKey(Face, models.PROTECT, related_name="second_opinions")
    # The accepted map. It follows the face's until the opinion is finished.
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    outcome = models.CharField(max_length=16, choices=Outcome, default=Outcome.WAITING)
    asked_at = models.DateTimeField(default=timezone.now)

    document = models.JSONField(default=blank_document)
    # Counts the saves. With the drawing and step of the last, it tells a repeated save from another device's.
    version = models.PositiveIntegerField(default=0)
    drawing_id = models.UUIDField(null=True)
    step = models.PositiveIntegerField(default=0)

    finished_at = models.DateTimeField(null=True)
    iou = models.FloatField(null=True)
    # The share of the accepted map's ground that this one maps too, which is where the IoU is measured.
    coverage = models.FloatField(null=True)

    class Meta:
        indexes = [models.Index(fields=["mine", "outcome", "finished_at"])]
        constraints = [models.UniqueConstraint(fields=["face", "author"], name="a_person_is_asked_once")]

    def __str__(self) -> str:
        return f"second opinion of {self.face_id}"
