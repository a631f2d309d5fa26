import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from lithoface.maps.models import Face
from lithoface.mines.models import Mine


class Split(models.TextChoices):
    TRAIN = "train"
    # Decides whether a new model goes live.
    VALIDATION = "validation"
    # Gives the scores that people see, and decides nothing.
    TEST = "test"


class Assignment(models.Model):
    """The part that a face plays in learning. It is for good, so that a photo which has trained is never scored."""

    face = models.OneToOneField(Face, models.PROTECT, primary_key=True, related_name="assignment")
    split = models.CharField(max_length=16, choices=Split)

    def __str__(self) -> str:
        return f"{self.face_id} in {self.split}"


class ModelVersion(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    mine = models.ForeignKey(Mine, models.PROTECT, related_name="models")
    number = models.PositiveIntegerField()
    is_live = models.BooleanField(default=False)
    # File name in the model's folder -> name in storage.
    files = models.JSONField()
    # For each split, the faces in it, with their photos' hashes and the revisions used.
    snapshot = models.JSONField()
    # The encoder, seed, device, and steps and seconds of each stage.
    facts = models.JSONField()
    # On the test photos. Null where there were too few photos to hold any out.
    scores = models.JSONField(null=True)
    verdict = models.TextField()
    created_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["mine", "number"], name="one_model_of_a_number"),
            models.UniqueConstraint(fields=["mine"], condition=models.Q(is_live=True), name="one_live_model"),
        ]

    def __str__(self) -> str:
        return f"Model {self.number}"
