"""A forgotten password is replaced through a link that is e-mailed, and works once."""

import logging
import threading
from datetime import timedelta
from urllib.parse import quote

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import EmailMessage
from django.db import transaction
from django.db.models import Q
from django.utils import timezone, translation
from django.utils.translation import gettext

from lithoface.accounts.models import User
from lithoface.accounts.services import set_password
from lithoface.audit.services import record
from lithoface.common.errors import Forbidden, Refusal, cause_of
from lithoface.common.messages import translatable

logger = logging.getLogger(__name__)

BETWEEN_LETTERS = timedelta(minutes=5)


def is_offered() -> bool:
    # The link's address must come from the settings: a request can name any host.
    return bool(settings.MAILERS and settings.SITE_URL)


def ask(name: str) -> None:
    """`name` is a username or an address. Nothing shows whether it is anybody's."""
    if not is_offered():
        raise Refusal(gettext("This site sends no e-mail. Ask a site administrator for a new password."))
    named = Q(username=User.normalize_username(name)) | Q(email__iexact=name)
    now = timezone.now()
    due = User.objects.filter(Q(reset_sent_at=None) | Q(reset_sent_at__lt=now - BETWEEN_LETTERS))
    for user in due.filter(named, is_active=True, is_email_own=True).exclude(email=""):
        if user.has_usable_password() and due.filter(pk=user.pk).update(reset_sent_at=now):
            # Waiting for the mail server would tell the asker that the account exists.
            threading.Thread(target=_send, args=[_letter(user)], daemon=True).start()


@transaction.atomic
def complete(token: str, password: str) -> User:
    username, _, proof = token.rpartition(":")
    user = User.objects.select_for_update(no_key=True).filter(username=username, is_active=True).first()
    if user is None or not default_token_generator.check_token(user, proof):
        raise Forbidden(gettext("This link has been used or has expired. Ask for another."))
    set_password(user, password)
    # Whoever had the account before could have left themselves one.
    user.tokens.all().delete()
    record(user, translatable("Reset their password"))
    return user


def _letter(user: User) -> EmailMessage:
    token = quote(f"{user.username}:{default_token_generator.make_token(user)}")
    with translation.override(user.language or settings.LANGUAGE_CODE):
        paragraphs = [
            gettext("To choose a new password for %(username)s, open this link within an hour:")
            % {"username": user.username},
            # After the #, so that no proxy's log holds it.
            f"{settings.SITE_URL}/reset-password#{token}",
            gettext("If you did not ask for it, do nothing, and your password stays as it is."),
        ]
        subject = gettext("Lithoface: choose a new password")
    return EmailMessage(subject, "\n\n".join(paragraphs), to=[user.email], headers={"Auto-Submitted": "auto-generated"})


def _send(letter: EmailMessage) -> None:
    try:
        letter.send()
    except OSError as error:
        logger.warning("Could not e-mail a password link: %s", cause_of(error))
