from pathlib import Path

from django.core.management import CommandParser

from lithoface.common.errors import Refusal
from lithoface.common.names import name_key
from lithoface.exchange.preview import Preview
from lithoface.exchange.selectors import class_like, classes_by_key
from lithoface.exchange.targets import Choices, Target
from lithoface.mines.models import ClassKind, Mine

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


def choices_of(
    renamed: list[str], skipped: list[str], preview: Preview, mine: Mine | None, kind: str | None
) -> Choices:
    """From --class and --skip. Naming one of the mine's classes of the other kind moves the labels to its layer."""
    wishes: dict[str, str | None] = dict.fromkeys(skipped)
    for pair in renamed:
        theirs, _, ours = pair.rpartition("=")
        if not (theirs.strip() and ours.strip()):
            raise Refusal(f'--class takes THEIRS=OURS, such as --class "qtz=Quartz vein", not "{pair}".')
        wishes[theirs] = ours.strip()
    known, choices = classes_by_key(mine), {}
    for theirs, wish in wishes.items():
        if not (named := [each for each in preview.classes if name_key(each.name) == name_key(theirs)]):
            names = ", ".join(each.name for each in preview.classes) or "none"
            raise Refusal(f'The files have no class "{theirs}". They have: {names}.')
        for each in named:
            own = wish and not kind and class_like(Target(each.kind, wish), known)
            choices[Target(each.kind, each.name).key] = Target(own.kind if own else each.kind, wish) if wish else None
    return choices
