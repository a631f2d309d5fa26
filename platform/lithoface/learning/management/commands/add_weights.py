from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from lithoface.common.commands import QuickCommand
from lithoface.learning.stored_weights import store_weights


class Command(QuickCommand):
    help = "Copies a folder of pretrained weights into the site's storage, where every worker finds them."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path, help="as `lithoface weights` wrote it")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        for path in store_weights(folder):
            self.stdout.write(f"Stored {path}")
