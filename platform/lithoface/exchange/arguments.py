from pathlib import Path

from django.core.management import CommandParser

from lithoface.mines.models import ClassKind

KINDS = {"domains": ClassKind.DOMAIN, "objects": ClassKind.OBJECT, None: None}


def add_source(parser: CommandParser) -> None:
    parser.add_argument("path", type=Path, metavar="PATH", help="a folder, a zip, one annotation file or one photo")
    parser.add_argument("--mine", required=True)
    parser.add_argument(
        "--as",
        dest="layer",
        choices=["domains", "objects"],
        help="without it, polygons and masks are domains and boxes are objects",
    )
