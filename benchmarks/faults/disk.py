"""A small disk in memory, which can be filled without harm to this machine's own."""

import contextlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

SIZE_MB = 600


@contextlib.contextmanager
def small_disk() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        if subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={SIZE_MB}m,mode=755", "tmpfs", folder]).returncode:
            sys.exit("This part mounts a tmpfs, which takes Linux and root.")
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)


def fill(disk: Path, leaving_mb: int = 0) -> None:
    assert disk.is_mount() and shutil.disk_usage(disk).total == SIZE_MB * 2**20
    with (disk / "ballast").open("ab", buffering=0) as ballast, contextlib.suppress(OSError):
        while (excess := shutil.disk_usage(disk).free - leaving_mb * 2**20) > 0:
            ballast.write(bytes(min(excess, 2**24)))


def make_room(disk: Path) -> None:
    (disk / "ballast").unlink()
