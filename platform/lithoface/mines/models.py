import uuid
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models


class Named(models.Model):
    """`key` is the name without case, stray spaces or Unicode form, and is what must be unique."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    name = models.CharField(max_length=100)
    key = models.TextField()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name


class Mine(Named):
    time_zone = models.CharField(max_length=64, default="UTC")
    allows_self_review = models.BooleanField(default=False)
    # Training starts by itself once this many maps have been accepted since the last. 0 is never.
    retrain_after = models.PositiveSmallIntegerField(default=0)
    # Of the faces whose map is accepted, so many in a hundred go to a second geologist.
    second_opinion_percent = models.PositiveSmallIntegerField(default=0)
    is_generated = models.BooleanField(default=False)

    class Meta:
        ordering = ["key"]
        constraints = [models.UniqueConstraint(fields=["key"], name="one_mine_of_a_name")]

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)


class Role(models.TextChoices):
    GEOLOGIST = "geologist"
    REVIEWER = "reviewer"
    MANAGER = "manager"
    ADMINISTRATOR = "administrator"


class Membership(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    mine = models.ForeignKey(Mine, models.PROTECT, related_name="memberships")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="memberships")
    role = models.CharField(max_length=16, choices=Role)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["mine", "user"], name="one_role_in_a_mine")]

    def __str__(self) -> str:
        return f"{self.user} ({self.role})"


class ClassKind(models.TextChoices):
    DOMAIN = "domain"
    OBJECT = "object"


class Policy(models.TextChoices):
    """What the rock under an object's box counts for, in learning, in scores and in drafts."""

    MASK = "mask"
    DOWNWEIGHT = "downweight"
    FLAG = "flag"


class MapClass(Named):
    """A domain or an object class. Maps, masks and models hold its `class_id`, so it is retired, never deleted."""

    mine = models.ForeignKey(Mine, models.PROTECT, related_name="classes")
    kind = models.CharField(max_length=8, choices=ClassKind)
    class_id = models.PositiveSmallIntegerField()
    code = models.CharField(max_length=12)
    colour = models.CharField(max_length=7)
    is_ore = models.BooleanField(default=False)
    policy = models.CharField(max_length=12, choices=Policy, default=Policy.FLAG)
    retired = models.BooleanField(default=False)
    # The class id of the domain that a retired one is learnt and drafted as.
    merged_into = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["kind", "class_id"]
        constraints = [
            models.UniqueConstraint(fields=["mine", "kind", field], name=f"one_class_of_a_{field}")
            for field in ("class_id", "key", "code")
        ]


class Level(Named):
    """Its name is empty for headings whose level nobody has given."""

    mine = models.ForeignKey(Mine, models.PROTECT, related_name="levels")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["mine", "key"], name="one_level_of_a_name")]


class Heading(Named):
    level = models.ForeignKey(Level, models.PROTECT, related_name="headings")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["level", "key"], name="one_heading_of_a_name")]
