import uuid

from django.db import models

from lithoface.geometry.document import Size
from lithoface.mines.models import Mine


class Photo(models.Model):
    """An original file, kept as it came under its hash. Width and height are those of the upright photo."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    mine = models.ForeignKey(Mine, models.PROTECT, related_name="photos")
    sha256 = models.CharField(max_length=64)
    file_name = models.CharField(max_length=255)
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()
    taken_at = models.DateTimeField(null=True)
    look = models.BinaryField(default=b"")
    is_generated = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["mine", "sha256"], name="one_copy_of_a_photo")]

    def __str__(self) -> str:
        return self.file_name

    @property
    def size(self) -> Size:
        return self.width, self.height


class Listing(models.Model):
    """What lists need to find and sort a photo's face. `maps.listing` derives all of it from the face's names."""

    face = models.OneToOneField("maps.Face", models.CASCADE, primary_key=True, related_name="listing")
    search_key = models.TextField()
    order_key = models.BinaryField()
    # The number or chainage that the name holds.
    number = models.CharField(max_length=16, blank=True)
    # The whole number that the face has, or that is proposed for it.
    ordinal = models.PositiveIntegerField(null=True)
    # A name, a level and a heading, until somebody accepts or dismisses them.
    proposal = models.JSONField(null=True)

    def __str__(self) -> str:
        return f"listing of {self.pk}"
