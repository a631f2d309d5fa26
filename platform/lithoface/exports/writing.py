"""Runs a format's writer, into a folder that people keep or into an archive."""

import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import IO

from django.utils.translation import gettext

from lithoface.common.errors import Refusal
from lithoface.common.scratch import scratch_folder
from lithoface.exports.contents import facts_of, identity_of, lists_of
from lithoface.exports.manifest import Counts, files_in, manifest_name, write_manifest
from lithoface.exports.placed import placed_maps
from lithoface.exports.registry import FORMATS
from lithoface.exports.scope import Progress, Scope
from lithoface.exports.syncing import update_folder

COMPRESSED_ALREADY = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".pdf", ".omf", ".onnx")
WRITING_SHARE = 0.85


def export_to(scope: Scope, format: str, folder: Path, progress: Progress) -> Counts:
    """An earlier export there is brought up to date, even where nothing is left of it."""
    if not (folder / manifest_name(format)).exists():
        _require_maps(scope, format)
    return update_folder(folder, format, identity_of(scope), lambda fresh: _write(scope, format, fresh, progress))


def export_archive(scope: Scope, format: str, archive: IO[bytes], progress: Progress) -> Counts:
    _require_maps(scope, format)
    return zip_up(
        lambda folder: _write(scope, format, folder, lambda share: progress(share * WRITING_SHARE)),
        archive,
        lambda share: progress(WRITING_SHARE + share * (1 - WRITING_SHARE)),
    )


def zip_up(fill: Callable[[Path], Counts], archive: IO[bytes], progress: Progress = lambda _: None) -> Counts:
    with scratch_folder("export") as scratch:
        counts = fill(scratch)
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped:
            for done, name in enumerate(files_in(scratch)):
                progress(done / (counts["files"] + 1))
                method = zipfile.ZIP_STORED if name.lower().endswith(COMPRESSED_ALREADY) else None
                zipped.write(scratch / name, name, method)
    return counts


def _write(scope: Scope, format: str, folder: Path, progress: Progress) -> Counts:
    is_spatial = FORMATS[format].is_spatial
    notes = FORMATS[format].writer()(scope, folder, progress) or {}
    return write_manifest(
        folder, format, scope.mine, {**facts_of(scope, is_spatial), **notes}, **lists_of(scope, is_spatial)
    )


def _require_maps(scope: Scope, format: str) -> None:
    if not scope.count():
        mapped = gettext("There is nothing to export: no face there has a map.")
        accepted = gettext("There is nothing to export: no face there has an accepted map.")
        raise Refusal(mapped if scope.with_unaccepted else accepted)
    if FORMATS[format].is_spatial and not any(placed_maps(scope, with_documents=False)):
        raise Refusal(gettext("There is nothing to export: no mapped face there has been placed in the mine grid."))
