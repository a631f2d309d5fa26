from django.conf import settings
from django.db import models

from lithoface.maps.models import Event


class Notice(models.Model):
    """An event that a person is told of. What it says is read from the event."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices")
    event = models.ForeignKey(Event, models.CASCADE, related_name="+")
    read_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-id"]
        indexes = [models.Index(fields=["user", "read_at"])]

    def __str__(self) -> str:
        return f"notice {self.pk}"
