"""A trained model for use outside Lithoface. It is stored as ONNX already, so no learning package is loaded."""

import io
import json
import shutil
from importlib import resources
from pathlib import Path
from typing import IO, Any

from django.core.files.storage import default_storage

from lithoface.exports.contents import classes_in
from lithoface.exports.manifest import Counts, write_manifest
from lithoface.exports.syncing import update_folder
from lithoface.exports.writing import zip_up
from lithoface.learning.models import ModelVersion
from lithoface.learning.selectors import class_names, named_scores
from lithoface.mines.models import ClassKind
from lithoface.mines.selectors import merged_domains

ONNX = "onnx"
NOTES = ("README.md", "draft.py")
KINDS = {"domains": ClassKind.DOMAIN, "objects": ClassKind.OBJECT}
PREPROCESSING = {
    "input": "image: uint8, 1 x height x width x 3, sRGB and upright. The network scales the values itself.",
    "size": "From each network's `scale`, as README.md describes.",
    "padding": "Mirror at the right and the bottom up to a multiple of 32 pixels.",
}


def export_model_to(model: ModelVersion, folder: Path) -> None:
    update_folder(folder, ONNX, str(model.mine_id), lambda fresh: _write(model, fresh))


def model_archive(model: ModelVersion) -> IO[bytes]:
    archive = io.BytesIO()
    zip_up(lambda folder: _write(model, folder), archive)
    archive.seek(0)
    return archive


def _write(model: ModelVersion, folder: Path) -> Counts:
    with default_storage.open(model.files["model.json"]) as stored:
        trained = json.load(stored)
    for stage in trained["stages"]:
        with (
            default_storage.open(model.files[f"{stage}.onnx"]) as stored,
            (folder / f"{stage}.onnx").open("wb") as file,
        ):
            shutil.copyfileobj(stored, file)
    for name in NOTES:
        (folder / name).write_bytes(resources.files(__package__).joinpath(name).read_bytes())
    return write_manifest(folder, ONNX, model.mine, _facts(model, trained))


def _facts(model: ModelVersion, trained: dict[str, Any]) -> dict[str, Any]:
    """Names, policies and merges are the mine's present ones, as they are for a draft."""
    names, merged = class_names(model.mine), merged_domains(model.mine)

    def network(stage: str, blueprint: dict[str, Any]) -> dict[str, Any]:
        ids = [merged.get(each, each) if stage == "domains" else each for each in blueprint["class_ids"]]
        channels = [{"class_id": each, "name": names[KINDS[stage]][each]} for each in ids]
        return {
            "file": f"{stage}.onnx",
            **{key: blueprint[key] for key in ("architecture", "encoder", "scale")},
            "channels": channels,
        }

    return {
        "scope": {"id": str(model.mine_id)},
        "model": model.number,
        "trained_at": model.created_at,
        "photos": model.facts["photos"],
        "preprocessing": PREPROCESSING,
        "networks": {stage: network(stage, blueprint) for stage, blueprint in trained["stages"].items()},
        "box_threshold": trained["box_threshold"],
        "classes": classes_in(model.mine),
        "scores": named_scores(model.scores, names) if model.scores else None,
    }
