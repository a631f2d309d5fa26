"""Unpacks a zip that anybody may have made. All is checked before the first byte is written."""

import io
import stat
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from lithoface.common.disk import require_room
from lithoface.common.errors import Refusal, TooLarge
from lithoface.common.messages import translatable

MAX_FILES = 200_000
MAX_BYTES = 200 * 2**30
MAX_DEPTH = 32
MAX_LIST_BYTES = 48 * 2**20
# Photos hardly compress, and label files by a factor of ten or twenty.
MAX_GROWTH = 200
ALWAYS_ALLOWED_BYTES = 2**28
# Other methods can swell without limit within one read.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
TOO_MANY = translatable("%(name)s holds more than %(files)s files or %(size)s GB.")


class _Archive(io.BufferedReader):
    """zipfile reads the list of members at one go, and makes an object of each before they can be counted."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > MAX_LIST_BYTES:
            raise too_many(Path(self.name).name)
        return super().read(size)


def too_many(name: str) -> TooLarge:
    return TooLarge(TOO_MANY % {"name": name, "files": f"{MAX_FILES:,}", "size": MAX_BYTES // 2**30})


def leaves_its_folder(name: str) -> bool:
    path = PureWindowsPath(name)
    # Windows drops the dots and spaces that end a name.
    return bool(path.anchor) or any(not part.strip(". ") for part in path.parts)


def unpack(archive: Path, folder: Path) -> None:
    try:
        with _Archive(io.FileIO(archive)) as file, zipfile.ZipFile(file) as opened:
            members = opened.infolist()
            _check_sizes(archive, members)
            for member in members:
                _check(archive.name, member)
                # Some Windows tools write backslashes.
                member.filename = _name_of(member).replace("\\", "/")
            if len({member.filename for member in members}) < len(members):
                raise Refusal(translatable("%(name)s holds two files of one name.") % {"name": archive.name})
            opened.extractall(folder, members)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError) as error:
        text = translatable("%(name)s cannot be unpacked: %(cause)s")
        raise Refusal(text % {"name": archive.name, "cause": getattr(error, "strerror", None) or error}) from error


def _check_sizes(archive: Path, members: list[zipfile.ZipInfo]) -> None:
    # zipfile never reads more of a member than its stated size.
    size = sum(member.file_size for member in members)
    if len(members) > MAX_FILES or size > MAX_BYTES:
        raise too_many(archive.name)
    if size > max(ALWAYS_ALLOWED_BYTES, archive.stat().st_size * MAX_GROWTH):
        text = translatable("%(name)s would unpack to more than %(growth)s times its size.")
        raise TooLarge(text % {"name": archive.name, "growth": MAX_GROWTH})
    require_room(size)


def _check(name: str, member: zipfile.ZipInfo) -> None:
    if leaves_its_folder(member.filename):
        fault = translatable("%(name)s holds a path that leaves it: %(path)s")
    elif stat.S_ISLNK(member.external_attr >> 16):
        fault = translatable("%(name)s holds a link, which is never followed: %(path)s")
    elif len(PureWindowsPath(member.filename).parts) > MAX_DEPTH:
        fault = translatable("%(name)s holds a file in too many folders: %(path)s")
    elif member.flag_bits & 1:
        fault = translatable("%(name)s has a password. Zip %(path)s and the rest again without one.")
    elif member.compress_type not in METHODS:
        fault = translatable("%(name)s packs %(path)s by a method other than Deflate. Unpack it and import the folder.")
    else:
        return
    raise Refusal(fault % {"name": name, "path": member.filename[:200]})


def _name_of(member: zipfile.ZipInfo) -> str:
    """Without the flag for UTF-8, a name is in UTF-8 all the same from macOS, and in a DOS code page from Windows."""
    if member.flag_bits & 0x800 or member.filename != member.orig_filename:
        return member.filename
    stored = member.filename.encode("cp437")
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored.decode("cp850")
