from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from lithoface.accounts.models import User
from lithoface.common.errors import Refusal
from lithoface.exchange import arguments
from lithoface.exchange.reading import read
from lithoface.exchange.services import Report, import_found
from lithoface.maps.models import PhotoKind
from lithoface.maps.serializers.faces import PlaceSerializer
from lithoface.mines.selectors import find_mine
from lithoface.mines.services import create_mine


class Command(BaseCommand):
    help = "Adds photos to a mine, with their labelme, COCO or mask labels. Creates the mine and classes that are new."

    def add_arguments(self, parser: CommandParser) -> None:
        arguments.add_source(parser)
        parser.add_argument("--user", help="the username that the history shows as having signed the labels")
        parser.add_argument("--level", default="")
        parser.add_argument("--heading", default="", help="of all these faces; a heading is held out whole")
        parser.add_argument(
            "--core",
            action="store_true",
            help="they show drill core or hand samples; with no label files, a photo's folder names its rock type",
        )

    def handle(self, *args: Any, path: Path, mine: str, layer: str | None, user: str | None, **options: Any) -> None:
        signer = User.objects.filter(username=User.normalize_username(user)).first() if user else None
        if user and signer is None:
            raise Refusal(f"Nobody has the username {user}.")
        place = PlaceSerializer(data=options)
        if not place.is_valid():
            raise Refusal("A level or a heading has at most 100 characters.")
        filing = place.validated_data | {"photo_kind": PhotoKind.CORE if options["core"] else PhotoKind.FACE}
        with read(path, folders_name_rock=options["core"]) as found:
            target = find_mine(mine) or create_mine(mine)
            report = import_found(target, found, arguments.KINDS[layer], signer, **filing)
        self._show(report)
        if len(report.problems) == 1:
            raise Refusal(report.problems[0])
        if report.problems:
            self.stderr.write("\n".join(report.problems))
            raise Refusal(f"{len(report.problems)} files were not imported. The first is {report.problems[0]}")

    def _show(self, report: Report) -> None:
        counts = report.counts
        self.stdout.write(f"Photos: {counts['new']} new, {counts['known']} there already.")
        self.stdout.write(f"New labels: {counts['regions']} regions, {counts['masks']} masks, {counts['boxes']} boxes.")
        for map_class in report.new_classes:
            self.stdout.write(f"New {map_class.kind} class: {map_class.name}")
        for note in report.notes:
            self.stdout.write(note)
