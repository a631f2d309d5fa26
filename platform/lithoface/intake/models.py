from django.db import models

from lithoface.mines.models import Mine


class TakenFile(models.Model):
    """A file of a watched folder that has become a face, so that a restart need not read it again."""

    mine = models.ForeignKey(Mine, models.CASCADE, related_name="+")
    # A hash of its path, size and time of change.
    stamp = models.CharField(max_length=64)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["mine", "stamp"], name="one_row_for_a_taken_file")]

    def __str__(self) -> str:
        return self.stamp
