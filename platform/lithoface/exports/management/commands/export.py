from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandParser
from django.utils import translation
from tqdm import tqdm

from lithoface.exports.manifest import manifest_name
from lithoface.exports.registry import FORMATS
from lithoface.exports.scope import Scope
from lithoface.exports.selectors import place_named
from lithoface.exports.writing import export_to
from lithoface.mines.selectors import mine_named

BAR = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}"


class Command(BaseCommand):
    help = "Writes a mine's accepted maps to a folder, or brings an earlier export there up to date."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--mine", required=True)
        parser.add_argument("--format", required=True, type=str.lower, choices=list(FORMATS))
        parser.add_argument("--out", required=True, type=Path, metavar="DIR")
        parser.add_argument("--level")
        parser.add_argument("--heading")
        parser.add_argument("--face", help="its name or its id")
        parser.add_argument("--unaccepted", action="store_true", help="add maps that are not accepted, marked so")
        parser.add_argument("--no-photos", action="store_true", help="leave the photos out of a label format")
        parser.add_argument(
            "--dip-down",
            choices=["negative", "positive"],
            default="negative",
            help="the sign of a downward dip in survey.csv (default: %(default)s)",
        )
        parser.add_argument("--language", choices=dict(settings.LANGUAGES), default="en", help="of face sheets")

    def handle(self, *args: Any, mine: str, format: str, out: Path, **options: Any) -> None:
        found = mine_named(mine)
        scope = Scope(
            found,
            *place_named(found, options["level"], options["heading"], options["face"]),
            with_unaccepted=options["unaccepted"],
            with_photos=not options["no_photos"],
            down_is_negative=options["dip_down"] == "negative",
        )
        # The delay keeps a refusal to its one line.
        with tqdm(total=1, desc="Exporting", bar_format=BAR, mininterval=1, delay=0.5) as bar:
            with translation.override(options["language"]):
                summary = export_to(scope, format, out, lambda share: bar.update(share - bar.n))
            bar.update(1 - bar.n)
        self.stdout.write(f"Faces exported to {out}: {summary.faces}. Files: {summary.files}, and the manifest.")
        if summary.unplaced:
            self.stdout.write(f"Left out as not placed: {summary.unplaced}. {manifest_name(format)} names them.")
