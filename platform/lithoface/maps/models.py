import uuid
from collections import Counter
from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone

from lithoface.common.messages import translatable
from lithoface.geometry.document import domain_areas
from lithoface.mines.models import Heading, Mine
from lithoface.photos.models import Photo


class State(models.TextChoices):
    UPLOADED = "uploaded"
    DRAFTED = "drafted"
    IN_REVIEW = "in_review", "in review"
    REJECTED = "rejected"
    ACCEPTED = "accepted"
    # Being redrawn. The accepted map stands until another supersedes it.
    REOPENED = "reopened"
    # Its accepted map was taken back, and it has no other.
    WITHDRAWN = "withdrawn"


EDITABLE = (State.UPLOADED, State.DRAFTED, State.REJECTED, State.REOPENED)


class PhotoKind(models.TextChoices):
    FACE = "face"
    # Drill core or a hand sample. It only teaches: it gets no draft, and counts in no KPI.
    CORE = "core"


class CaptureTimeField(models.DateTimeField):
    """Fills itself in when its face is first stored, by `bulk_create` too."""

    def pre_save(self, face: Any, add: bool) -> Any:
        if face.captured_at is None:
            face.captured_at = face.photo.taken_at or face.created_at
        return face.captured_at


class Face(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    mine = models.ForeignKey(Mine, models.PROTECT, related_name="faces")
    heading = models.ForeignKey(Heading, models.PROTECT, null=True, related_name="faces")
    name = models.CharField(max_length=255)
    photo = models.OneToOneField(Photo, models.PROTECT, related_name="face")
    kind = models.CharField(max_length=8, choices=PhotoKind, default=PhotoKind.FACE)
    state = models.CharField(max_length=16, choices=State, default=State.UPLOADED)
    created_at = models.DateTimeField(default=timezone.now)
    # The photo's own time, or else `created_at`. It is here so that an index can order a heading's faces.
    captured_at = CaptureTimeField()
    latest = models.ForeignKey("Revision", models.PROTECT, null=True, related_name="+")
    accepted = models.ForeignKey("Revision", models.PROTECT, null=True, related_name="+")
    # Counts people's changes to the map, so that a save made over somebody else's is noticed.
    version = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["-created_at", "id"]
        indexes = [
            models.Index(fields=["mine", "-created_at"]),
            models.Index(fields=["mine", "state", "-created_at"]),
            models.Index(fields=["mine", "kind", "state"]),
            models.Index(fields=["mine", "captured_at"], name="faces_by_capture"),
            models.Index(fields=["heading", "kind", "captured_at", "created_at"], name="faces_along_heading"),
        ]

    def __str__(self) -> str:
        return self.name


class RevisionKind(models.TextChoices):
    PREDICTION = "prediction"
    SUBMISSION = "submission"
    ACCEPTED = "accepted"
    IMPORTED = "imported"


class Oddity(models.TextChoices):
    DARK = "dark", translatable("It is much darker than the photos that the model learnt from.")
    BLURRED = "blurred", translatable("It is much more blurred than the photos that the model learnt from.")
    UNFAMILIAR = (
        "unfamiliar",
        translatable("It shows something that the model has not seen: a new rock type, or no rock."),
    )


class MapContent(models.Model):
    # Square pixels and boxes by class id, so that counting labels need not read every vertex.
    domain_areas = models.JSONField(default=dict)
    box_counts = models.JSONField(default=dict)
    document = models.JSONField()

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        # An imported mask has no regions to measure, so its areas are given.
        self.domain_areas = domain_areas(self.document["regions"]) or self.domain_areas
        self.box_counts = Counter(str(box["class_id"]) for box in self.document["objects"])
        super().save(*args, **kwargs)


class Revision(MapContent):
    """A map as it stood at one step. It never changes."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    face = models.ForeignKey(Face, models.PROTECT, related_name="revisions")
    kind = models.CharField(max_length=16, choices=RevisionKind)
    parent = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    # The prediction that this map began as, which for a prediction is itself. Null when a person drew all of it.
    draft = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    model_version = models.ForeignKey("learning.ModelVersion", models.PROTECT, null=True, related_name="+")
    # Names of stored PNG files. An imported mask takes the place of the document's regions.
    mask = models.CharField(max_length=100, blank=True)
    confidence = models.CharField(max_length=100, blank=True)
    # Of a prediction: 1 less its mean confidence, and why its photo is unlike those that the model learnt from.
    doubt = models.FloatField(null=True)
    oddities = models.JSONField(default=list)
    # Of a map that began as a draft: `maps.comparing` measures it against that draft.
    changed_share = models.FloatField(null=True)
    draft_iou = models.FloatField(null=True)
    is_corrected = models.BooleanField(null=True)
    # The document's `assisted`, so that the KPIs need not read every vertex.
    is_assisted = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.is_assisted = bool(self.document.get("assisted"))
        super().save(*args, **kwargs)


class WorkingCopy(MapContent):
    """What autosave holds between two revisions."""

    face = models.OneToOneField(Face, models.PROTECT, primary_key=True, related_name="working_copy")
    parent = models.ForeignKey(Revision, models.PROTECT, null=True, related_name="+")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    saved_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"working copy of {self.face_id}"


class Drawing(models.Model):
    """How far one editor's changes have come, so that a request which a browser sends again does nothing."""

    id = models.UUIDField(primary_key=True)
    face = models.ForeignKey(Face, models.CASCADE, related_name="+")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    step = models.PositiveIntegerField(default=0)
    # The face's version after that step. Null where the step was set aside.
    version = models.PositiveIntegerField(null=True)
    is_submitted = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"drawing {self.id} at step {self.step}"


class SetAsideMap(models.Model):
    """A map that came second to somebody else's, or that another was chosen over. It teaches nothing."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    face = models.ForeignKey(Face, models.CASCADE, related_name="set_aside")
    # Of one that came second. Its author may draw on before choosing.
    drawing = models.OneToOneField(Drawing, models.CASCADE, null=True, related_name="+")
    parent = models.ForeignKey(Revision, models.CASCADE, null=True, related_name="+")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    document = models.JSONField()
    saved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-saved_at"]

    def __str__(self) -> str:
        return f"map of {self.face_id} set aside"


class EventKind(models.TextChoices):
    UPLOADED = "uploaded"
    IMPORTED = "imported"
    DRAFTED = "drafted"
    SUBMITTED = "submitted"
    ACCEPTED = "accepted"
    REJECTED = "rejected"
    REOPENED = "reopened"
    # Each of these two names the accepted revision that no longer stands.
    WITHDRAWN = "withdrawn"
    SUPERSEDED = "superseded"
    # The capture time was corrected, which moves the face's cycle time. The note holds the time that it had.
    RETIMED = "retimed"


class RejectionReason(models.TextChoices):
    CONTACT = "contact"
    DOMAIN = "domain"
    MISSING = "missing"
    OBJECTS = "objects"
    RECORDS = "records"
    PHOTO = "photo"
    OTHER = "other"


class Event(models.Model):
    """One change of a face's state. Events are only appended; the history and the KPIs are read from them."""

    mine = models.ForeignKey(Mine, models.PROTECT, related_name="events")
    face = models.ForeignKey(Face, models.PROTECT, related_name="events")
    kind = models.CharField(max_length=16, choices=EventKind)
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    revision = models.ForeignKey(Revision, models.PROTECT, null=True, related_name="+")
    note = models.TextField(blank=True)
    at = models.DateTimeField(default=timezone.now)
    is_simulated = models.BooleanField(default=False)
    # Of a rejection. A comment is a `point` of the photo and a `text`.
    category = models.CharField(max_length=16, choices=RejectionReason, blank=True)
    comments = models.JSONField(default=list)
    # Of an acceptance: the reviewer had submitted the map, or changed it before accepting it.
    is_own = models.BooleanField(default=False)
    is_corrected = models.BooleanField(default=False)
    # Of a submission or a decision that a browser timed: when the work began, and how much of it was active.
    began_at = models.DateTimeField(null=True)
    hands_on_seconds = models.FloatField(null=True)

    class Meta:
        ordering = ["id"]
        indexes = [models.Index(fields=["mine", "kind", "at"])]

    def __str__(self) -> str:
        return f"{self.kind} at {self.at}"
