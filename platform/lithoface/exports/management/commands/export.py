from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandParser
from django.utils import translation
from tqdm import tqdm

from lithoface.common.commands import QuickCommand
from lithoface.common.errors import Refusal
from lithoface.exports.manifest import manifest_name
from lithoface.exports.registry import FORMATS
from lithoface.exports.scope import Scope
from lithoface.exports.selectors import model_numbered, place_named
from lithoface.exports.trained.package import ONNX, export_model_to
from lithoface.exports.writing import export_to
from lithoface.mines.selectors import mine_named

BAR = "{desc}: {percentage:3.0f}%|{bar}| {elapsed}"


class Command(QuickCommand):
    help = "Writes a mine's accepted maps to a folder, or brings an earlier export there up to date."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--mine", required=True)
        parser.add_argument("--format", required=True, type=str.lower, choices=[*FORMATS, ONNX])
        parser.add_argument("--out", required=True, type=Path, metavar="DIR")
        parser.add_argument("--level")
        parser.add_argument("--heading")
        parser.add_argument("--face", help="its name or its id")
        parser.add_argument("--unaccepted", action="store_true", help="add maps that are not accepted, marked so")
        parser.add_argument("--no-photos", action="store_true", help="leave the photos out of a label format")
        parser.add_argument("--no-surfaces", action="store_true", help="leave the 3D model out of dxf, obj and omf")
        parser.add_argument(
            "--dip-down",
            choices=["negative", "positive"],
            default="negative",
            help="the sign of a downward dip in survey.csv (default: %(default)s)",
        )
        parser.add_argument("--language", choices=dict(settings.LANGUAGES), default="en", help="of face sheets")
        parser.add_argument("--model", type=int, metavar="NUMBER", help="for onnx (default: the live model)")

    def handle(self, *args: Any, mine: str, format: str, out: Path, **options: Any) -> None:
        place = [options[part] for part in ("level", "heading", "face")]
        if format == ONNX and any(place):
            raise Refusal("A model belongs to its whole mine. Leave out --level, --heading and --face.")
        if format != ONNX and options["model"] is not None:
            raise Refusal(f"--model goes with --format {ONNX}.")
        found = mine_named(mine)
        if format == ONNX:
            model = model_numbered(found, options["model"])
            export_model_to(model, out)
            self.stdout.write(f"{model} was exported to {out}. Its README.md says how to run it.")
            return
        scope = Scope(
            found,
            *place_named(found, *place),
            with_unaccepted=options["unaccepted"],
            with_photos=not options["no_photos"],
            with_model=not options["no_surfaces"],
            down_is_negative=options["dip_down"] == "negative",
        )
        with translation.override(options["language"]):
            self._export(scope, format, out)

    def _export(self, scope: Scope, format: str, out: Path) -> None:
        # The delay keeps a refusal to its one line.
        with tqdm(total=1, desc="Exporting", bar_format=BAR, mininterval=1, delay=0.5) as bar:
            counts = export_to(scope, format, out, lambda share: bar.update(share - bar.n))
            bar.update(1 - bar.n)
        self.stdout.write(f"Faces exported to {out}: {counts['faces']}. Files: {counts['files']}, and the manifest.")
        if unplaced := counts.get("unplaced"):
            self.stdout.write(f"Left out as not placed: {unplaced}. {manifest_name(format)} names them.")
