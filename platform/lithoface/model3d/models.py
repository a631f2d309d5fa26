from django.db import models
from django.utils import timezone

from lithoface.maps.models import Face, Revision
from lithoface.mines.models import Mine
from lithoface.survey.models import Placement


class Build(models.Model):
    """One version of a mine's 3D model. It holds the pieces that had begun by its number, and had not ended."""

    mine = models.ForeignKey(Mine, models.PROTECT, related_name="builds")
    number = models.PositiveIntegerField()
    finished_at = models.DateTimeField(default=timezone.now)
    faces = models.PositiveIntegerField()
    rebuilt = models.PositiveIntegerField()
    # By class id. Whole litres add up exactly, so a build need only adjust the last one's.
    litres = models.JSONField()
    litres_gained = models.JSONField()

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["mine", "number"], name="one_build_of_a_number")]

    def __str__(self) -> str:
        return f"build {self.number}"


class ChangeCause(models.TextChoices):
    ACCEPTED = "accepted"
    IMPORTED = "imported"
    WITHDRAWN = "withdrawn"
    MOVED = "moved"
    # These two are of the whole mine.
    MERGED = "merged"
    ASKED = "asked"


class Change(models.Model):
    """Something that the model must follow. It is stored with its cause, and waits until a build takes it in."""

    mine = models.ForeignKey(Mine, models.PROTECT, related_name="model_changes")
    face = models.ForeignKey(Face, models.PROTECT, null=True, related_name="+")
    cause = models.CharField(max_length=16, choices=ChangeCause)
    at = models.DateTimeField(default=timezone.now)
    build = models.ForeignKey(Build, models.PROTECT, null=True, related_name="changes")

    class Meta:
        indexes = [models.Index(fields=["mine", "build"])]

    def __str__(self) -> str:
        return f"{self.cause} at {self.at}"


class Chunk(models.Model):
    """The surfaces and volumes of the ground nearest to one face. `key` is a hash of all that they are made from."""

    key = models.CharField(max_length=64, primary_key=True)
    mine = models.ForeignKey(Mine, models.PROTECT, related_name="chunks")
    # Of `model3d.packing`, with vertices that run from `origin`.
    file = models.CharField(max_length=100)
    origin = models.JSONField()
    litres = models.JSONField()
    # The ids of the faces whose maps it shows something of.
    sources = models.JSONField()

    def __str__(self) -> str:
        return self.key


class Piece(models.Model):
    """A face's part in the builds from `since` up to, and not with, `until`."""

    mine = models.ForeignKey(Mine, models.PROTECT, related_name="pieces", db_index=False)
    face = models.ForeignKey(Face, models.PROTECT, related_name="pieces")
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    placement = models.ForeignKey(Placement, models.PROTECT, related_name="+")
    # Null where a later face stands in the same place.
    chunk = models.ForeignKey(Chunk, models.PROTECT, null=True, related_name="+")
    since = models.PositiveIntegerField()
    until = models.PositiveIntegerField(null=True)
    # The face's rectangle, and the ids in its map, so that its neighbours can be planned without reading the map.
    site = models.JSONField()
    class_ids = models.JSONField()
    easting = models.FloatField()
    northing = models.FloatField()
    elevation = models.FloatField()

    class Meta:
        indexes = [models.Index(fields=["mine", "until", "easting", "northing"])]
        constraints = [
            models.UniqueConstraint(fields=["face"], condition=models.Q(until=None), name="one_current_piece")
        ]

    def __str__(self) -> str:
        return f"piece of {self.face_id} since build {self.since}"


class Arrival(models.Model):
    """The first build that held a map."""

    revision = models.OneToOneField(Revision, models.PROTECT, primary_key=True, related_name="arrival")
    build = models.ForeignKey(Build, models.PROTECT, related_name="+")
    # From its acceptance until that build finished, with any wait for a survey.
    seconds = models.FloatField()

    def __str__(self) -> str:
        return f"arrival of {self.revision_id}"
