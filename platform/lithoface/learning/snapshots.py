"""What a model version keeps of the labels and the classes that it learnt from."""

from typing import Any
from uuid import UUID

import msgspec

from lithoface.common.files import store
from lithoface.learning.labels import Labels
from lithoface.mines.models import Mine


def snapshot_of(parts: dict[str, list[Labels]]) -> dict[str, list[dict[str, str]]]:
    return {part: [_entry(labels) for labels in members] for part, members in parts.items()}


def class_map_of(mine: Mine) -> list[dict[str, Any]]:
    fields = ("kind", "class_id", "code", "name", "policy", "retired", "merged_into")
    return [{field: getattr(each, field) for field in fields} for each in mine.classes.all()]


def _entry(labels: Labels) -> dict[str, str]:
    entry = {"face": str(labels.face_id), "sha256": labels.photo.sha256}
    if isinstance(labels.source, UUID):
        return entry | {"revision": str(labels.source)}
    # A working copy changes with the next save, so it is kept as a file.
    return entry | {"document": store("labels", msgspec.json.encode(labels.source), ".json")}
