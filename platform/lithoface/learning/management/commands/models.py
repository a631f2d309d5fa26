from typing import Any

from django.core.management import CommandParser

from lithoface.common.commands import QuickCommand
from lithoface.common.errors import Refusal
from lithoface.learning.services import make_live
from lithoface.mines.selectors import mine_named


class Command(QuickCommand):
    help = "Lists a mine's models, and makes one of them live."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--mine", required=True)
        parser.add_argument("--make-live", type=int, metavar="NUMBER", dest="number")

    def handle(self, *args: Any, mine: str, number: int | None, **options: Any) -> None:
        found = mine_named(mine)
        models = found.models.defer("snapshot")
        if number is not None:
            if not (model := models.filter(number=number).first()):
                raise Refusal(f"{found.name} has no model {number}.")
            make_live(model)
        for model in models:
            trained = model.created_at.astimezone(found.zone)
            self.stdout.write(f"{model}{' (live)' if model.is_live else ''}, {trained:%Y-%m-%d %H:%M}. {model.verdict}")
