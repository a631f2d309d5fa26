from dataclasses import dataclass, field
from typing import Any


@dataclass
class Ledger:
    """What the site has acknowledged, as its clients heard it. Faces and revisions go by their ids."""

    # Face -> the hash of its photo.
    uploads: dict[str, str] = field(default_factory=dict)
    # Face -> its last save, until that is submitted.
    working_copies: dict[str, Any] = field(default_factory=dict)
    # Revision -> its map.
    submissions: dict[str, Any] = field(default_factory=dict)
    # Submitted revision -> accepted or rejected.
    decisions: dict[str, str] = field(default_factory=dict)
    # Of each save, its face.
    saves: list[str] = field(default_factory=list)
    # Saves that were no longer there when the next was due.
    forgotten_saves: list[str] = field(default_factory=list)
    # Refusals that named an outage, by code.
    outages: list[str] = field(default_factory=list)
    # Any other refusal, such as a bare 500.
    surprises: list[str] = field(default_factory=list)
    # Training jobs whose worker was killed after a checkpoint.
    killed_trainings: list[str] = field(default_factory=list)
