import contextlib
from typing import Any

from django.core.management import BaseCommand

from lithoface.jobs.supervisor import supervise


class Command(BaseCommand):
    help = "Takes jobs back from workers that died, and sends lost messages again. `serve` does this too."
    requires_system_checks: list[str] = []

    def handle(self, *args: Any, **options: Any) -> None:
        with contextlib.suppress(KeyboardInterrupt):
            supervise([])
