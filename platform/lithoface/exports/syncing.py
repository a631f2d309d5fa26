"""Brings a folder up to date with a new export. A file is ours only while a manifest lists it with its present hash."""

import contextlib
import shutil
import uuid
from collections.abc import Callable, Iterable
from pathlib import Path

import msgspec
from django.conf import settings
from filelock import FileLock

from lithoface.common.errors import Refusal
from lithoface.common.files import file_hash
from lithoface.exports.manifest import Counts, files_in, manifest_name


class _File(msgspec.Struct, frozen=True):
    path: str
    sha256: str


class _Manifest(msgspec.Struct):
    mine: str
    scope: dict[str, str]
    files: list[_File]


def update_folder(folder: Path, format: str, identity: str, fill: Callable[[Path], Counts]) -> Counts:
    """`fill` writes the export and its manifest into an empty folder. Should it fail, nothing has changed."""
    if folder.exists() and not folder.is_dir():
        raise Refusal(f"{folder} is a file. Name a folder to export to.")
    with FileLock(settings.DATA_FOLDER / f"export-{format}.lock"):
        _require_same_place(folder, format, identity)
        fresh = folder / f".lithoface-{format}-partial"
        # A run that was killed leaves it behind.
        shutil.rmtree(fresh, ignore_errors=True)
        fresh.mkdir(parents=True)
        try:
            counts = fill(fresh)
            _sync(fresh, folder, format)
        finally:
            shutil.rmtree(fresh, ignore_errors=True)
    return counts


def _require_same_place(folder: Path, format: str, identity: str) -> None:
    """The export of another place must not be taken for stale."""
    if (earlier := folder / manifest_name(format)).exists():
        manifest = _read(earlier)
        if manifest.scope.pop("id", None) != identity:
            place = ", ".join([manifest.mine, *manifest.scope.values()])
            raise Refusal(
                f"{folder} holds the {format} export of {place}, which this would replace. Choose another folder."
            )


def _sync(fresh: Path, folder: Path, format: str) -> None:
    """`fresh` is on the same disk, so each file is replaced whole. Unchanged files are not touched."""
    name = manifest_name(format)
    unfinished = list(folder.glob(f".{name}.*"))
    ours = _listed([*folder.glob(name), *unfinished])
    wanted = _read(fresh / name).files
    changed = [each.path for each in wanted if _must_write(folder, each, ours)]

    # Should this process die part way, the next run learns from this file which of the new files are ours.
    pending = (fresh / name).replace(folder / f".{name}.{uuid.uuid4().hex}")
    for path in changed:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (fresh / path).replace(folder / path)
    other_formats = (each for each in folder.glob(manifest_name("*")) if each.name != name)
    stale = {each.path for each in ours} - {each.path for each in (*wanted, *_listed(other_formats))}
    # Going by what is in the folder, a manifest that was edited cannot point outside it.
    for path in stale.intersection(files_in(folder)) if stale else ():
        if _File(path, file_hash(folder / path)) in ours:
            _remove(folder, path)
    pending.replace(folder / name)
    for each in unfinished:
        each.unlink()


def _must_write(folder: Path, wanted: _File, ours: set[_File]) -> bool:
    target = folder / wanted.path
    if not target.exists():
        return True
    present = _File(wanted.path, file_hash(target))
    if present != wanted and present not in ours:
        raise Refusal(
            f"{target} is not as this export left it, so it was kept. Move it away, or choose another folder."
        )
    return present != wanted


def _remove(folder: Path, path: str) -> None:
    (folder / path).unlink()
    with contextlib.suppress(OSError):
        for parent in Path(path).parents[:-1]:
            (folder / parent).rmdir()


def _listed(manifests: Iterable[Path]) -> set[_File]:
    files: set[_File] = set()
    for path in manifests:
        # The user's own files may have names like a manifest's.
        with contextlib.suppress(Refusal):
            files.update(_read(path).files)
    return files


def _read(path: Path) -> _Manifest:
    try:
        return msgspec.json.decode(path.read_bytes(), type=_Manifest)
    except msgspec.DecodeError as error:
        raise Refusal(
            f"{path} is not a manifest that Lithoface wrote. Move it away, or choose another folder."
        ) from error
