from collections import Counter
from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from lithoface.common.commands import QuickCommand
from lithoface.common.errors import Refusal, cause_of
from lithoface.common.progress import with_progress
from lithoface.learning.selectors import required_live_model
from lithoface.mines.selectors import mine_named


class Command(QuickCommand):
    help = "Drafts photos with a mine's live model and writes their layers. It stores nothing."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("photos", nargs="+", type=Path, metavar="PHOTO")
        parser.add_argument("--mine", required=True)
        parser.add_argument("--out", required=True, type=Path, metavar="DIR")

    def handle(self, *args: Any, photos: list[Path], mine: str, out: Path, **options: Any) -> None:
        model = required_live_model(mine_named(mine))
        stem, count = Counter(photo.stem.casefold() for photo in set(photos)).most_common(1)[0]
        if count > 1:
            raise Refusal(f'{count} photos are named "{stem}", and their layers would overwrite each other.')
        out.mkdir(parents=True, exist_ok=True)
        from lithoface.learning.worker.layers import write_layers

        failures = []
        for photo in with_progress(photos, "Mapping"):
            try:
                _refuse_overwriting_labels(out / f"{photo.stem}.json")
                for oddity in write_layers(model, photo, out):
                    self.stderr.write(f"{photo}: The draft is only a guess. {oddity}")
            except (Refusal, OSError) as error:
                failures.append(f"{photo}: {cause_of(error)}")
        self.stdout.write(f"Mapped {len(photos) - len(failures)} of {len(photos)} photos into {out}")
        if failures:
            raise Refusal(" ".join(failures))


def _refuse_overwriting_labels(summary: Path) -> None:
    # labelme keeps a photo's labels under the very name that the summary takes.
    if summary.exists() and not summary.with_suffix(".domains.png").exists():
        raise Refusal(f"{summary} was not written by `lithoface map`. Choose another --out.")
