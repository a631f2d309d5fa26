from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from lithoface.backups.backing_up import back_up
from lithoface.backups.summary import summary_of
from lithoface.common.commands import QuickCommand
from lithoface.common.errors import Refusal

MOST_NAMED = 5


class Command(QuickCommand):
    help = "Writes the database, photos and models to one file. People can go on working."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--overwrite", action="store_true", help="replace the file, once the new one is whole")

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        backup = back_up(file, overwrite=overwrite)
        self.stdout.write(f"Wrote {file}: {summary_of(backup.manifest)}.")
        if spoilt := backup.spoilt_photos:
            raise Refusal(
                f"The backup is written, but the site's storage has lost or altered {len(spoilt):,} of its photos, "
                f"such as {', '.join(spoilt[:MOST_NAMED])}. Keep your older backups."
            )
