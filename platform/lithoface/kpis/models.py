from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from lithoface.mines.models import Mine

SHARE = [MinValueValidator(0), MaxValueValidator(1)]
AMOUNT = [MinValueValidator(0), MaxValueValidator(100_000)]


class Targets(models.Model):
    """What a mine aims at, by the names in `headlines`. Null is no target."""

    mine = models.OneToOneField(Mine, models.CASCADE, primary_key=True, related_name="+")
    acceptance_rate = models.FloatField(null=True, validators=SHARE)
    first_pass_rate = models.FloatField(null=True, validators=SHARE)
    too_quick_share = models.FloatField(null=True, validators=SHARE)
    median_hours = models.FloatField(null=True, validators=AMOUNT)
    p90_hours = models.FloatField(null=True, validators=AMOUNT)
    hands_on_hours = models.FloatField(null=True, validators=AMOUNT)
    hours_to_3d = models.FloatField(null=True, validators=AMOUNT)
    awaiting_3d = models.FloatField(null=True, validators=AMOUNT)
    faces_a_day = models.FloatField(null=True, validators=AMOUNT)
    open_faces = models.FloatField(null=True, validators=AMOUNT)
    oldest_open_hours = models.FloatField(null=True, validators=AMOUNT)
    changed_share = models.FloatField(null=True, validators=SHARE)
    draft_iou = models.FloatField(null=True, validators=SHARE)
    agreement = models.FloatField(null=True, validators=SHARE)
    # An acceptance that took less is marked as too quick to have been looked at.
    quick_seconds = models.FloatField(default=5, validators=AMOUNT)

    def __str__(self) -> str:
        return f"targets of {self.mine_id}"
