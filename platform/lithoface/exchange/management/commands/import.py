from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from lithoface.accounts.services import user_named
from lithoface.common.commands import QuickCommand
from lithoface.common.errors import Refusal
from lithoface.common.progress import with_progress
from lithoface.exchange import arguments
from lithoface.exchange.entries import Remark
from lithoface.exchange.formats.folders import could_name_rock
from lithoface.exchange.importing import Importer
from lithoface.exchange.preview import Preview, preview_of
from lithoface.exchange.reading import read
from lithoface.exchange.selectors import classes_by_key
from lithoface.exchange.targets import Choices, chosen
from lithoface.exchange.watching import unwatched
from lithoface.maps.models import PhotoKind
from lithoface.maps.serializers.faces import PlaceSerializer
from lithoface.mines.models import Mine
from lithoface.mines.selectors import find_mine
from lithoface.mines.services import create_mine


class Command(QuickCommand):
    help = "Adds photos to a mine, with their labels in any common format. Creates the mine and classes that are new."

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
        parser.add_argument("--preview", action="store_true", help="say what would come in, and store nothing")
        parser.add_argument(
            "--class",
            dest="renamed",
            action="append",
            default=[],
            metavar="THEIRS=OURS",
            help="the mine's class, or a new one, for a class of the files; give it once for each",
        )
        parser.add_argument("--skip", action="append", default=[], metavar="THEIRS", help="a class to leave out")

    def handle(self, *args: Any, path: Path, mine: str, layer: str | None, user: str | None, **options: Any) -> None:
        signer = user_named(user) if user else None
        place = PlaceSerializer(data=options)
        if not place.is_valid():
            raise Refusal("A level or a heading has at most 100 characters.")
        filing = place.validated_data | {"photo_kind": PhotoKind.CORE if options["core"] else PhotoKind.FACE}
        target, kind = find_mine(mine), arguments.KINDS[layer]
        with read(path, mine=target, folders_name_rock=options["core"]) as found:
            if not found.entries:
                return self._refuse(found.problems)
            preview = preview_of(found, kind, with_progress if options["preview"] else unwatched)
            choices = arguments.choices_of(options["renamed"], options["skip"], preview, target, kind)
            if could_name_rock(found):
                self.stdout.write("There are no label files. If the folders are named for rock types, add --core.")
            if options["preview"]:
                self._show_preview(preview, choices, target)
                return self._refuse(preview.problems)
            importer = Importer(
                target or create_mine(mine), found, preview.classes, signer, kind, choices, filing=filing
            )
            importer.run(with_progress)
        self._show_report(importer)
        return self._refuse(importer.problems)

    def _show_preview(self, preview: Preview, choices: Choices, mine: Mine | None) -> None:
        self.stdout.write(f"Format: {', '.join(preview.formats) or 'photos alone'}.")
        self.stdout.write(f"Photos: {preview.photos}, of which {preview.labelled} have labels.")
        if preview.matched:
            self.stdout.write(f"{preview.matched} of them are in the mine, and were found by name.")
        known = classes_by_key(mine)
        for each in preview.classes:
            if target := chosen(choices)(each.kind, each.name):
                own = known.get(target.key)
                fate = f'{target.kind} "{own.name}"' if own else f'new {target.kind} "{target.name}"'
            else:
                fate = "skipped"
            self.stdout.write(f'"{each.name}" ({each.shapes} in {each.photos} photos) -> {fate}')
        self.stdout.write("".join(f"{line}\n" for line in _lines(preview.notes)) + "Nothing was stored.")

    def _show_report(self, importer: Importer) -> None:
        counts = importer.counts
        self.stdout.write(f"Photos: {counts['new']} new, {counts['known']} there already.")
        self.stdout.write(f"New labels: {counts['regions']} regions, {counts['masks']} masks, {counts['boxes']} boxes.")
        for map_class in importer.new_classes():
            self.stdout.write(f"New {map_class.kind} class: {map_class.name}")
        for line in _lines(importer.notes):
            self.stdout.write(line)

    def _refuse(self, problems: Iterable[Remark]) -> None:
        lines = [str(problem) for problem in dict.fromkeys(problems)]
        if len(lines) == 1:
            raise Refusal(lines[0])
        if lines:
            self.stderr.write("\n".join(lines))
            raise Refusal(f"{len(lines)} files were not imported. The first is {lines[0]}")


def _lines(notes: Counter[Remark]) -> list[str]:
    return [f"{note} ({times} times)" if times > 1 else str(note) for note, times in notes.items()]
