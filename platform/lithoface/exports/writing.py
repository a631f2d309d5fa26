"""Runs a format's writer, into a folder that people keep or into an archive."""

import shutil
import tempfile
import zipfile
from pathlib import Path
from typing import IO

from django.conf import settings
from django.utils.translation import gettext
from filelock import FileLock

from lithoface.common.errors import Refusal
from lithoface.exports.manifest import Summary, files_in, identity_of, write_manifest
from lithoface.exports.placed import placed_maps
from lithoface.exports.registry import FORMATS
from lithoface.exports.scope import Progress, Scope
from lithoface.exports.syncing import check_folder, sync

COMPRESSED_ALREADY = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".pdf", ".omf")
WRITING_SHARE = 0.85


def export_to(scope: Scope, format: str, folder: Path, progress: Progress) -> Summary:
    """An earlier export there is brought up to date, even where nothing is left of it."""
    if folder.exists() and not folder.is_dir():
        raise Refusal(f"{folder} is a file. Name a folder to export to.")
    with FileLock(settings.DATA_FOLDER / f"export-{format}.lock"):
        is_again = check_folder(folder, format, identity_of(scope))
        if not is_again:
            _require_maps(scope, format)
        fresh = folder / f".lithoface-{format}-partial"
        # A run that was killed leaves it behind.
        shutil.rmtree(fresh, ignore_errors=True)
        fresh.mkdir(parents=True)
        try:
            summary = _write(scope, format, fresh, progress)
            sync(fresh, folder, format)
        finally:
            shutil.rmtree(fresh, ignore_errors=True)
    return summary


def export_archive(scope: Scope, format: str, archive: IO[bytes], progress: Progress) -> Summary:
    _require_maps(scope, format)
    with tempfile.TemporaryDirectory(prefix="lithoface-export-") as scratch:
        summary = _write(scope, format, Path(scratch), lambda share: progress(share * WRITING_SHARE))
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped:
            for done, name in enumerate(files_in(Path(scratch))):
                progress(WRITING_SHARE + (1 - WRITING_SHARE) * done / (summary.files + 1))
                method = zipfile.ZIP_STORED if name.lower().endswith(COMPRESSED_ALREADY) else None
                zipped.write(Path(scratch, name), name, method)
    return summary


def _write(scope: Scope, format: str, folder: Path, progress: Progress) -> Summary:
    notes = FORMATS[format].writer()(scope, folder, progress)
    return write_manifest(scope, format, folder, notes or {})


def _require_maps(scope: Scope, format: str) -> None:
    if not scope.count():
        mapped = gettext("There is nothing to export: no face there has a map.")
        accepted = gettext("There is nothing to export: no face there has an accepted map.")
        raise Refusal(mapped if scope.with_unaccepted else accepted)
    if FORMATS[format].is_spatial and not any(placed_maps(scope, with_documents=False)):
        raise Refusal(gettext("There is nothing to export: no mapped face there has been placed in the mine grid."))
