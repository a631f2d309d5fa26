import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any


def shell_call(function: str, *arguments: object) -> list[str]:
    module, name = function.split(":")
    return ["shell", "--no-imports", "--command", f"from {module} import {name}; {name}(*{arguments!r})"]


class Site:
    """An embedded site of its own, whatever site this shell is set up for, driven through the command line."""

    def __init__(self, folder: Path) -> None:
        kept = {name: value for name, value in os.environ.items() if name not in ("DATABASE_URL", "REDIS_URL")}
        self.environment = kept | {"LITHOFACE_DATA": str(folder)}

    def run(self, *arguments: object, module: str = "lithoface") -> str:
        command = [sys.executable, "-m", module, *map(str, arguments)]
        result = subprocess.run(command, env=self.environment, text=True, capture_output=True)
        if result.returncode:
            sys.exit(result.stderr)
        return result.stdout

    def call(self, function: str, *arguments: object) -> str:
        """Runs `module:function` in the site's shell."""
        return self.run(*shell_call(function, *arguments))

    def train(self, mine: str, minutes: float) -> float:
        """Returns the seconds that the whole command took."""
        started = time.monotonic()
        self.run("train", "--mine", mine, "--minutes", minutes)
        return time.monotonic() - started

    def evaluate(self, mine: str, labels: Path, *layer: str) -> dict[str, Any]:
        return json.loads(self.run("evaluate", labels, "--mine", mine, *layer, "--json"))
