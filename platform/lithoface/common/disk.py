import shutil

from django.conf import settings

from lithoface.common.outages import DiskFull

# Photos fill a disk, and a map is small: with this much left, people can save and review for weeks.
RESERVE_BYTES = 200 * 2**20


def usage() -> dict[str, int]:
    disk = shutil.disk_usage(settings.DATA_FOLDER)
    return {"disk_bytes": disk.total, "free_disk_bytes": disk.free}


def require_room(size: int) -> None:
    if usage()["free_disk_bytes"] - size < RESERVE_BYTES:
        raise DiskFull
