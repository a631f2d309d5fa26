"""What a format is given, and what it gives back."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from lithoface.exports.scope import Progress, Scope

# Fills an empty folder, under names that stay the same from one export to the next. What it returns joins the manifest.
type Writer = Callable[[Scope, Path, Progress], Mapping[str, Any] | None]
