"""Writes a backup of a site that people may be using."""

from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.core.files.storage import default_storage
from django.db.models import Model
from django.utils import timezone

from lithoface.backups import archive
from lithoface.backups.locking import one_at_a_time
from lithoface.backups.rows import dump_rows
from lithoface.backups.schema import applied_migrations, require_known, tables_at
from lithoface.backups.snapshot import snapshot
from lithoface.common.errors import Refusal
from lithoface.common.files import stored_names
from lithoface.common.progress import with_progress
from lithoface.photos.files import original_name

# What is made again on demand, and what is true only of a site that is running.
PASSING_FOLDERS = ("tiles/", "cache/", "checkpoints/")
PASSING_TABLES = {"sessions.session", "jobs.message", "jobs.presence", "accounts.guess"}


@dataclass(frozen=True)
class Backup:
    manifest: archive.Manifest
    # The photos whose originals the site's storage had lost or altered.
    spoilt_photos: list[str]


def back_up(path: Path, *, overwrite: bool = False) -> Backup:
    _check_destination(path, overwrite)
    if not (migrations := applied_migrations()):
        raise Refusal(f"There is no site to back up. Check LITHOFACE_DATA ({settings.DATA_FOLDER}) and DATABASE_URL.")
    require_known(migrations, "The database")
    with one_at_a_time(), archive.writing(path) as writer:
        _add_new_files(writer, "Copying files")
        with snapshot():
            # This first query fixes the moment. A file is stored before the row that names it, so it is listed next.
            created_at, migrations = timezone.now(), applied_migrations()
            _add_new_files(writer, "Copying the latest files")
            tables = {label: model for label, model in tables_at(migrations).items() if label not in PASSING_TABLES}
            rows = {
                label: _add_table(writer, label, tables[label])
                for label in with_progress(list(tables), "Copying", "tables")
            }
            spoilt = list(_spoilt_photos(writer, tables["photos.photo"])) if rows.get("photos.photo") else []
        if settings.SECRET_KEY_FILE:
            writer.add(archive.SECRET_KEY, [settings.SECRET_KEY.encode()])
        manifest = archive.Manifest(archive.FORMAT, version("lithoface"), created_at, migrations, rows)
        writer.finish(manifest)
    return Backup(manifest, spoilt)


def _check_destination(path: Path, overwrite: bool) -> None:
    if path.exists() and not path.is_file():
        raise Refusal(f"{path} is not a file. Name the file to write, such as {path / 'lithoface.zip'}.")
    if not path.parent.is_dir():
        raise Refusal(f"There is no folder {path.parent}.")
    if path.exists() and not overwrite:
        raise Refusal(f"{path} exists already. Choose another name, or add --overwrite.")
    if path.resolve().is_relative_to((settings.DATA_FOLDER / "files").resolve()):
        raise Refusal("A backup among the site's own files would copy itself. Choose another folder.")


def _add_new_files(writer: archive.Writer, doing: str) -> None:
    names = [
        name
        for name in stored_names()
        if not name.startswith(PASSING_FOLDERS) and archive.FILES + name not in writer.sums
    ]
    for name in with_progress(names, doing, "files") if names else ():
        try:
            stored = default_storage.open(name)
        except FileNotFoundError:
            continue  # It has expired since it was listed.
        with stored:
            writer.add(archive.FILES + name, archive.chunks_of(stored))


def _add_table(writer: archive.Writer, label: str, model: type[Model]) -> int:
    writer.add(archive.table_member(label), dump_rows(model))
    return model._base_manager.count()


def _spoilt_photos(writer: archive.Writer, photos: type[Model]) -> Iterator[str]:
    for sha256, file_name in photos._base_manager.values_list("sha256", "file_name").iterator():
        if writer.sums.get(archive.FILES + original_name(sha256)) != sha256:
            yield file_name
