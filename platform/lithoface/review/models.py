from django.db import models

from lithoface.maps.models import Revision


class Assessment(models.Model):
    """What makes a submission worth a close look. `review.assessing` derives all of it."""

    revision = models.OneToOneField(Revision, models.CASCADE, primary_key=True, related_name="assessment")
    # The share of the ore, with the ground along its contacts, that is as drafted and that the model doubted.
    doubt = models.FloatField()
    flagged_objects = models.PositiveIntegerField()
    is_guess = models.BooleanField()
    # The share of the area that would have to change domain to match the likest neighbour. Null with none mapped.
    disagreement = models.FloatField(null=True)
    # The places to look at, each with a `kind`, a `class_id` and a `box`.
    stops = models.JSONField()

    def __str__(self) -> str:
        return f"assessment of {self.pk}"
