from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from lithoface.backups.restoring import check_backup, restore
from lithoface.backups.summary import summary_of
from lithoface.common.commands import QuickCommand


class Command(QuickCommand):
    help = "Restores a backup into this site, from either database to either."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        choice = parser.add_mutually_exclusive_group()
        choice.add_argument("--replace", action="store_true", help="lose the accounts and mines that the site has")
        choice.add_argument("--check", action="store_true", help="only verify the file")

    def handle(self, *args: Any, file: Path, replace: bool, check: bool, **options: Any) -> None:
        if check:
            self.stdout.write(f"{file} is whole, and holds {summary_of(check_backup(file))}.")
        else:
            self.stdout.write(f"Restored {summary_of(restore(file, replace=replace))}.")
