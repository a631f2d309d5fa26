import json
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from lithoface.common.commands import QuickCommand
from lithoface.common.errors import Refusal
from lithoface.exchange import arguments
from lithoface.exchange.reading import read
from lithoface.learning.score_table import score_table
from lithoface.learning.selectors import required_live_model
from lithoface.mines.selectors import mine_named


class Command(QuickCommand):
    help = "Scores a mine's live model against labelled photos. It stores nothing."

    def add_arguments(self, parser: CommandParser) -> None:
        arguments.add_source(parser)
        parser.add_argument("--json", action="store_true", dest="as_json")

    def handle(self, *args: Any, path: Path, mine: str, layer: str | None, as_json: bool, **options: Any) -> None:
        model = required_live_model(mine_named(mine))
        with read(path) as found:
            if found.problems:
                raise Refusal(f"A score on part of the labels would mislead. {found.problems[0]}")
            from lithoface.learning.worker.evaluating import evaluate_entries

            scores = evaluate_entries(model, found.entries, arguments.KINDS[layer], self.stderr.write)
        if not as_json:
            self.stdout.write(f"{model} on {scores['photos']} photos:\n{score_table(scores)}")
            return
        per_class: dict[str, dict[str, float]] = {}
        reliability = scores.pop("reliability") or {}
        scores |= {"ece": reliability.get("ece"), "ece_near_contacts": reliability.get("near_contacts")}
        classes = scores.pop("domains") + scores.pop("objects")
        scored = {each["name"] for each in classes}
        for each in classes + [each for each in reliability.get("domains", ()) if each["name"] in scored]:
            del each["class_id"]
            per_class.setdefault(each.pop("name"), {}).update(each)
        self.stdout.write(json.dumps(scores | {"per_class": per_class}, indent=2))
