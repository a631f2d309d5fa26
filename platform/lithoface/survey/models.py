import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from lithoface.geometry.placement import Frame
from lithoface.maps.models import Face
from lithoface.mines.models import Mine, Named


class GridUnits(models.TextChoices):
    METRES = "metres"
    FEET = "feet"
    US_FEET = "us_feet"


class Dilution(models.TextChoices):
    """Waste tonnes over all tonnes, or over ore tonnes."""

    OF_TOTAL = "waste_of_total"
    OF_ORE = "waste_to_ore"


METRES_PER_UNIT: dict[str, float] = {GridUnits.METRES: 1.0, GridUnits.FEET: 0.3048, GridUnits.US_FEET: 1200 / 3937}


class Conventions(models.Model):
    """How a mine measures. Stations, a placement's inputs and the lengths here are in `units`; frames are in metres."""

    mine = models.OneToOneField(Mine, models.PROTECT, primary_key=True, related_name="+")
    grid_name = models.CharField(max_length=100, blank=True)
    units = models.CharField(max_length=8, choices=GridUnits, default=GridUnits.METRES)
    # For a face that is placed without its own.
    width = models.FloatField(null=True)
    advance = models.FloatField(null=True)
    # Tonnes a cubic metre, by class id.
    densities = models.JSONField(default=dict)
    dilution = models.CharField(max_length=16, choices=Dilution, default=Dilution.OF_TOTAL)

    def __str__(self) -> str:
        return f"{self.grid_name} ({self.units})"

    @property
    def metres_per_unit(self) -> float:
        return METRES_PER_UNIT[self.units]

    @property
    def symbol(self) -> str:
        return "m" if self.units == GridUnits.METRES else "ft"


class Station(Named):
    mine = models.ForeignKey(Mine, models.PROTECT, related_name="stations")
    easting = models.FloatField()
    northing = models.FloatField()
    elevation = models.FloatField()
    # The line from it, for a face that is placed without its own.
    azimuth = models.FloatField(null=True)
    plunge = models.FloatField(null=True)

    class Meta:
        ordering = ["key"]
        constraints = [models.UniqueConstraint(fields=["mine", "key"], name="one_station_of_a_name")]


class PlacingMethod(models.TextChoices):
    STATION = "station"
    POINT = "point"
    CONTROL_POINTS = "control_points"
    # From the previous face and the advance, which makes it provisional.
    ADVANCE = "advance"


class SurveyStatus(models.TextChoices):
    UNPLACED = "unplaced"
    PROVISIONAL = "provisional"
    SURVEYED = "surveyed"


class PlacingCause(models.TextChoices):
    ENTERED = "entered"
    IMPORTED = "imported"
    STATION_REVISED = "station_revised"
    PREVIOUS_MOVED = "previous_moved"
    OUTLINE_CHANGED = "outline_changed"
    UNITS_CHANGED = "units_changed"
    # This version takes the face out of the grid. It repeats the last frame, and is never current.
    REMOVED = "removed"


class Placement(models.Model):
    """One version of where a face lies. Only `is_current` ever changes, so the id stands for the frame."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    mine = models.ForeignKey(Mine, models.PROTECT, related_name="placements")
    face = models.ForeignKey(Face, models.PROTECT, related_name="placements")
    version = models.PositiveIntegerField()
    is_current = models.BooleanField(default=True)
    method = models.CharField(max_length=16, choices=PlacingMethod)
    cause = models.CharField(max_length=16, choices=PlacingCause)
    # What was measured, as `survey.measurements` has it, and what it was measured from.
    inputs = models.JSONField()
    station = models.ForeignKey(Station, models.PROTECT, null=True, related_name="placements")
    previous = models.ForeignKey(Face, models.PROTECT, null=True, related_name="+")
    stored_frame = models.JSONField()
    # The frame's origin, for finding the faces near a point.
    easting = models.FloatField()
    northing = models.FloatField()
    elevation = models.FloatField()
    # Of control points: the metres by which the frame misses the worst.
    misfit = models.FloatField(null=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["mine", "easting", "northing"])]
        constraints = [
            models.UniqueConstraint(fields=["face", "version"], name="one_placement_of_a_version"),
            models.UniqueConstraint(fields=["face"], condition=models.Q(is_current=True), name="one_current_placement"),
        ]

    def __str__(self) -> str:
        return f"placement {self.version} of {self.face_id}"

    @property
    def frame(self) -> Frame:
        return Frame.from_json(self.stored_frame)

    @property
    def is_provisional(self) -> bool:
        return self.method == PlacingMethod.ADVANCE


class Assay(models.Model):
    """One element of one sample, which need not be on a map yet. A revised result is a new row."""

    mine = models.ForeignKey(Mine, models.PROTECT, related_name="assays")
    sample_id = models.CharField(max_length=100)
    sample_key = models.TextField()
    element = models.CharField(max_length=40)
    unit = models.CharField(max_length=16, blank=True)
    value = models.FloatField()
    # "<" or ">" where the value is a limit of the method.
    bound = models.CharField(max_length=1, blank=True)
    is_current = models.BooleanField(default=True)
    file_name = models.CharField(max_length=255)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["mine", "sample_key"])]
        constraints = [
            models.UniqueConstraint(
                fields=["mine", "sample_key", "element"], condition=models.Q(is_current=True), name="one_current_assay"
            )
        ]

    def __str__(self) -> str:
        return f"{self.sample_id} {self.element} {self.text}"

    @property
    def text(self) -> str:
        """As a laboratory prints it."""
        return f"{self.bound}{self.value:.10g}"
