import logging
import time
from pathlib import Path
from typing import Any

from django.core.management import CommandParser
from django.db import DatabaseError, close_old_connections

from lithoface.accounts.services import user_named
from lithoface.common.commands import QuickCommand
from lithoface.common.errors import Refusal, cause_of
from lithoface.intake.folder import WatchedFolder
from lithoface.intake.services import Intake
from lithoface.mines.selectors import mine_named

logger = logging.getLogger(__name__)


class Command(QuickCommand):
    help = "Turns the photos that arrive in a folder into faces, until it is stopped. It changes nothing there."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path, metavar="FOLDER")
        parser.add_argument("--mine", required=True)
        parser.add_argument("--user", help="the username that the history shows as having added the photos")
        parser.add_argument(
            "--quiet-seconds",
            type=float,
            default=5,
            metavar="N",
            help="how long a file must stay unchanged (default: %(default)s)",
        )

    def handle(self, *args: Any, folder: Path, mine: str, user: str | None, **options: Any) -> None:
        quiet_seconds = options["quiet_seconds"]
        if not folder.is_dir():
            raise Refusal(f"{folder} is not a folder.")
        if not 0 < quiet_seconds <= 3600:
            raise Refusal("--quiet-seconds must be above 0, and at most 3600.")
        watched = WatchedFolder(folder.resolve(), quiet_seconds)
        intake = Intake(mine_named(mine), watched, user_named(user) if user else None)
        self.stderr.write(f"Watching {watched.root}. Ctrl+C stops it.", style_func=str)
        while True:
            try:
                close_old_connections()
                for line in intake.take_settled(time.monotonic()):
                    self.stdout.write(line)
                    self.stdout.flush()
            except DatabaseError as error:
                logger.warning("The database does not answer, so the photos wait: %s", cause_of(error))
            time.sleep(quiet_seconds / 2)
