"""How long a person worked on a map, as their browser timed it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone


@dataclass(frozen=True)
class Effort:
    """Lengths of time and not times, since a tablet's clock may be wrong."""

    began_seconds_ago: float | None = None
    hands_on_seconds: float | None = None

    def since(self, earliest: datetime | None) -> dict[str, Any]:
        """As an event's fields. The work cannot have begun before `earliest`, or been more than all of its span."""
        if self.began_seconds_ago is None or self.hands_on_seconds is None:
            return {}
        now = timezone.now()
        span = min(self.began_seconds_ago, (now - earliest).total_seconds()) if earliest else self.began_seconds_ago
        return {"began_at": now - timedelta(seconds=span), "hands_on_seconds": min(self.hands_on_seconds, span)}


UNTIMED = Effort()
