from uuid import UUID

from lithoface.accounts.models import User
from lithoface.audit.models import Entry

LONGEST_SUBJECT = 500


def record(
    actor: User, action: str, subject: str = "", mine_id: UUID | None = None, face_id: UUID | None = None
) -> None:
    """Mark `action` with `translatable`."""
    shown = "".join(filter(str.isprintable, subject[:LONGEST_SUBJECT]))
    Entry.objects.create(actor=actor, action=action, subject=shown, mine_id=mine_id, face_id=face_id)
