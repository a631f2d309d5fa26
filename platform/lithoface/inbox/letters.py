"""A notice as an e-mail. It is plain text, so that nothing a person typed is taken for markup."""

from django.conf import settings
from django.core.mail import EmailMessage
from django.utils import translation
from django.utils.translation import gettext, gettext_lazy

from lithoface.inbox.models import Notice
from lithoface.maps.models import Event, EventKind, RejectionReason

HEADLINES = {
    EventKind.REJECTED.value: gettext_lazy("%(actor)s rejected your map of %(face)s"),
    EventKind.ACCEPTED.value: gettext_lazy("%(actor)s corrected and accepted your map of %(face)s"),
    EventKind.WITHDRAWN.value: gettext_lazy("%(actor)s withdrew your map of %(face)s"),
}
REASONS = {
    RejectionReason.CONTACT.value: gettext_lazy("A contact is in the wrong place"),
    RejectionReason.DOMAIN.value: gettext_lazy("A domain is wrong"),
    RejectionReason.MISSING.value: gettext_lazy("A vein or a body is missing"),
    RejectionReason.OBJECTS.value: gettext_lazy("Objects are not marked"),
    RejectionReason.RECORDS.value: gettext_lazy("Structures, samples or the call are wrong"),
    RejectionReason.PHOTO.value: gettext_lazy("The photo is too poor"),
}


def letter_for(notice: Notice) -> EmailMessage:
    event, language = notice.event, notice.user.language or settings.LANGUAGE_CODE
    with translation.override(language):
        headline = HEADLINES[event.kind] % {"actor": event.actor, "face": event.face.name}
        paragraphs = [
            f"{headline} ({event.mine.name}).",
            str(REASONS.get(event.category, "")),
            event.note,
            "\n".join(f"{number}. {comment['text']}" for number, comment in enumerate(event.comments, 1)),
            _link(event),
            gettext("To stop these messages, clear your e-mail address in your Lithoface inbox."),
        ]
    # Auto-Submitted keeps out-of-office replies from coming back.
    headers = {"Auto-Submitted": "auto-generated", "Content-Language": language}
    body = "\n\n".join(filter(None, paragraphs))
    return EmailMessage(_as_header(f"Lithoface: {headline}"), body, to=[notice.user.email], headers=headers)


def _link(event: Event) -> str:
    if not settings.SITE_URL:
        return ""
    # A correction is best seen as a difference.
    page = f"/history?after={event.revision_id}" if event.kind == EventKind.ACCEPTED else ""
    return f"{settings.SITE_URL}/mines/{event.mine_id}/faces/{event.face_id}{page}"


def _as_header(text: str) -> str:
    """One line, with nothing that a mail program would decode as an encoded word, which can hold line breaks too."""
    return "".join(character if character.isprintable() else " " for character in text).replace("=?", "= ?")
