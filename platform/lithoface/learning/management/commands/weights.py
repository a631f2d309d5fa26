from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandParser

from lithoface.common.commands import QuickCommand


class Command(QuickCommand):
    help = "Downloads the pretrained weights into a folder, to carry to a site with no internet."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        from lithoface.learning.worker.model_files import fetch_weights

        for path in fetch_weights(settings.ENCODER, folder):
            self.stdout.write(f"Wrote {path}")
        self.stdout.write("On the site, run `lithoface add_weights` on that folder, or set LITHOFACE_WEIGHTS to it.")
