from django.conf import settings
from django.db import models
from django.utils import timezone


class Entry(models.Model):
    """Something that a person did, other than moving a map on, which `maps.Event` holds. Entries are only appended."""

    # Null for what concerns an account, and so all of its owner's mines.
    mine = models.ForeignKey("mines.Mine", models.PROTECT, null=True, related_name="+")
    actor = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    # In English, and marked for translation.
    action = models.CharField(max_length=100)
    subject = models.CharField(max_length=500, blank=True)
    face = models.ForeignKey("maps.Face", models.PROTECT, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["mine", "-at"])]

    def __str__(self) -> str:
        return f"{self.action} at {self.at}"
