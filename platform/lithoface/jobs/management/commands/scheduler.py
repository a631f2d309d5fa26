import contextlib
from typing import Any

from lithoface.common.commands import QuickCommand
from lithoface.jobs.supervisor import supervise


class Command(QuickCommand):
    help = "Takes jobs back from workers that died, and sends lost messages again. `serve` does this too."

    def handle(self, *args: Any, **options: Any) -> None:
        with contextlib.suppress(KeyboardInterrupt):
            supervise([])
