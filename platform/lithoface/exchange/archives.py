import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from lithoface.common.errors import Refusal, TooLarge

MAX_FILES = 200_000
MAX_BYTES = 200 * 2**30
# Photos hardly compress, and label files by a factor of ten or twenty.
MAX_GROWTH = 200
ALWAYS_ALLOWED_BYTES = 2**28


def unpack(archive: Path, folder: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as opened:
            members = opened.infolist()
            # zipfile never reads more of a member than its stated size.
            size = sum(member.file_size for member in members)
            if len(members) > MAX_FILES or size > MAX_BYTES:
                raise TooLarge(f"{archive.name} holds more than {MAX_FILES:,} files or {MAX_BYTES // 2**30} GB.")
            if size > max(ALWAYS_ALLOWED_BYTES, archive.stat().st_size * MAX_GROWTH):
                raise TooLarge(f"{archive.name} would unpack to more than {MAX_GROWTH} times its size.")
            for member in members:
                name = PureWindowsPath(member.filename)
                if name.anchor or ".." in name.parts:
                    raise Refusal(f"{archive.name} holds a path that leaves it: {member.filename}")
                # Some Windows tools write backslashes.
                member.filename = member.filename.replace("\\", "/")
            opened.extractall(folder, members)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError) as error:
        raise Refusal(f"{archive.name} cannot be unpacked: {error}") from error
