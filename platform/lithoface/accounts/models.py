import uuid
from typing import ClassVar

from django.contrib.auth.models import AbstractUser
from django.contrib.auth.models import UserManager as DjangoUserManager
from django.db import models
from django.utils import timezone

from lithoface.common.names import name_key


class UserManager(DjangoUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> User:
        return self.get(username=name_key(username or ""))

    def named(self, username: str) -> User | None:
        return self.filter(username=name_key(username)).first()


class User(AbstractUser):
    """A person. Roles belong to their memberships; `is_superuser` marks an administrator of the whole site."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    name = models.CharField(max_length=150, blank=True)
    is_demo = models.BooleanField(default=False)
    # That of the pages when they last opened them. E-mail to them is written in it.
    language = models.CharField(max_length=8, blank=True)
    # They or a site administrator set the address. A mine's administrator could otherwise send themselves the link
    # that resets somebody's password.
    is_email_own = models.BooleanField(default=False)
    reset_sent_at = models.DateTimeField(null=True)
    first_name = last_name = None  # type: ignore[assignment]

    objects: ClassVar[UserManager] = UserManager()

    @classmethod
    def normalize_username(cls, username: str) -> str:
        # Tablets capitalise the first letter typed.
        return name_key(username)

    def __str__(self) -> str:
        return self.name or self.username


class Identity(models.Model):
    """Who a person is to an OpenID Connect provider."""

    user = models.ForeignKey(User, models.CASCADE, related_name="identities")
    issuer = models.CharField(max_length=255)
    subject = models.CharField(max_length=255)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["issuer", "subject"], name="one_account_for_an_identity")]

    def __str__(self) -> str:
        return f"{self.subject} at {self.issuer}"


class Guess(models.Model):
    """A recent password that was wrong, or is being checked."""

    # A hash of the username.
    account = models.CharField(max_length=64)
    address = models.CharField(max_length=64)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"guess from {self.address}"
