import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from lithoface.jobs.models import Job
from lithoface.maps.models import Face
from lithoface.mines.models import Mine


class Split(models.TextChoices):
    TRAIN = "train"
    # Chooses the checkpoint and the calibration, and decides whether a new model goes live.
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
    started_from = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    # The mine's classes as they stood: names, policies and merges.
    classes = models.JSONField(default=list)
    # For each split, the faces in it, with their photos' hashes and the labels used.
    snapshot = models.JSONField()
    # The settings, seed and device, the number of photos in each split, and each stage's steps and curve.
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


class ReportKind(models.TextChoices):
    SEPARABILITY = "separability"
    AUGMENTATION = "augmentation"


class Report(models.Model):
    """What a worker last found for the Models page. Its small pictures are in it, as data URLs."""

    mine = models.ForeignKey(Mine, models.PROTECT, related_name="reports")
    kind = models.CharField(max_length=16, choices=ReportKind)
    job = models.ForeignKey(Job, models.PROTECT, related_name="+")
    content = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["mine", "kind"], name="one_report_of_a_kind")]

    def __str__(self) -> str:
        return f"{self.kind} of {self.mine_id}"
