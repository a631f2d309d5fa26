"""Scores a model against labelled photos on disk, without storing them."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from lithoface.common.errors import Refusal, cause_of
from lithoface.common.files import content_hash
from lithoface.common.names import name_key
from lithoface.common.progress import with_progress
from lithoface.exchange.entries import Entry
from lithoface.exchange.labelling import Labelling, labelling_of
from lithoface.learning.models import ModelVersion, Split
from lithoface.learning.selectors import class_names, named_scores
from lithoface.learning.worker.model_files import load_mapper
from lithoface.learning.worker.samples import file_pixels, rules_of, sample
from lithoface.mines.models import ClassKind
from lithoface.mines.selectors import class_ids_by_name
from lithoface.photos.decoding import read_facts
from ml_worker.data import Sample
from ml_worker.evaluation import evaluate


def evaluate_entries(
    model: ModelVersion, entries: Sequence[Entry], kind: str | None, notice: Callable[[str], None]
) -> dict[str, Any]:
    names = class_names(model.mine)
    ids = {each: class_ids_by_name(model.mine, each) for each in ClassKind.values}
    rules = rules_of(model.mine)
    trained = _learnt_from(model)
    scored: list[Entry] = []
    left_out: list[Entry] = []

    def class_id(of_kind: str, name: str) -> int:
        """A class that the mine lacks gets a spare id, and so scores 0."""
        if name_key(name) not in ids[of_kind]:
            ids[of_kind][name_key(name)] = spare = len(names[of_kind]) + 1
            names[of_kind][spare] = name.strip()
            notice(f'{model.mine.name} has no {of_kind} class "{name}", so it scores 0.')
        found = ids[of_kind][name_key(name)]
        return rules.merged.get(found, found) if of_kind == ClassKind.DOMAIN else found

    # In a set that has boxes, a labelled photo without any is a true negative.
    has_objects = kind == ClassKind.OBJECT or (
        kind is None and any(shape.is_box for entry in entries for shape in entry.shapes or ())
    )

    def samples() -> Iterator[Sample]:
        for entry in with_progress([entry for entry in entries if entry.is_labelled], "Scoring"):
            try:
                with entry.photo.open("rb") as file:
                    sha256, facts = content_hash(file), read_facts(file)
                if sha256 in trained:
                    left_out.append(entry)
                    continue
                labelling = labelling_of(entry, facts, kind, class_id)
            except (Refusal, OSError) as error:
                raise Refusal(f"{entry.photo.name}: {cause_of(error)}") from error
            scored.append(entry)
            yield _sample(entry, labelling, has_objects)

    scores = evaluate(load_mapper(model), samples(), rules)
    if not scored and left_out:
        raise Refusal(f"{model} learnt from all {len(left_out)} of these photos, so a score would flatter it.")
    if scores["miou"] is None and scores["map50"] is None:
        raise Refusal("These photos have no labels to score against.")
    if left_out:
        notice(f"Left out {len(left_out)} photos that {str(model).lower()} learnt from.")
    return named_scores(scores, names) | {"photos": len(scored), "model": model.number}


def _learnt_from(model: ModelVersion) -> set[str]:
    """The hashes of its training photos, and of those of the models that it grew from."""
    hashes: set[str] = set()
    version: ModelVersion | None = model
    while version:
        hashes.update(entry["sha256"] for entry in version.snapshot[Split.TRAIN])
        version = version.started_from
    return hashes


def _sample(entry: Entry, labelling: Labelling, has_objects: bool) -> Sample:
    drawn = labelling.document.regions if labelling.mask is None else labelling.mask
    domains = (lambda: drawn) if len(drawn) else None
    objects = labelling.document.objects if has_objects else None
    return sample(str(entry.photo), labelling.size, file_pixels(entry.photo), domains, objects)
