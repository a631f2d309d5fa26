"""Turns the photos of a watched folder into faces. The folder itself is only read."""

import io
from collections.abc import Iterator
from typing import IO

from lithoface.accounts.models import User
from lithoface.common.disk import require_room
from lithoface.common.errors import Refusal, cause_of
from lithoface.common.outages import DiskFull
from lithoface.intake.folder import Sighting, WatchedFolder
from lithoface.intake.models import TakenFile
from lithoface.learning.services import prepare_face
from lithoface.maps.faces import add_face
from lithoface.mines.models import Mine
from lithoface.photos.decoding import MAX_BYTES
from lithoface.photos.files import ingest

JPEG_START, JPEG_END = b"\xff\xd8", b"\xff\xd9"
RESERVED_SPACE = bytes(512)


class Intake:
    def __init__(self, mine: Mine, folder: WatchedFolder, actor: User | None) -> None:
        self.mine, self.folder, self.actor = mine, folder, actor
        self._dealt_with = set(TakenFile.objects.filter(mine=mine).values_list("stamp", flat=True))
        self._told: set[str] = set()

    def take_settled(self, now: float) -> Iterator[str]:
        """Says what became of each file. One that is refused is tried again once it changes."""
        for seen in self.folder.settled(now):
            if seen.stamp in self._dealt_with:
                continue
            name = seen.path.relative_to(self.folder.root)
            try:
                yield f"{name}: {self._take(seen)}"
            except (OSError, DiskFull) as error:
                # Windows locks a file while it is copied, and a share or the site's storage may come back.
                if seen.stamp not in self._told:
                    self._told.add(seen.stamp)
                    yield f"{name}: will be tried again. {cause_of(error)}"
                continue
            except Refusal as refusal:
                yield f"{name}: not added. {refusal}"
            self._dealt_with.add(seen.stamp)

    def _take(self, seen: Sighting) -> str:
        require_room(min(seen.size, MAX_BYTES))
        photo = ingest(self.mine, _whole(seen), seen.path.name)
        face, is_new = add_face(photo, self.actor, files_by_name=True)
        prepare_face(face)
        TakenFile.objects.get_or_create(mine=self.mine, stamp=seen.stamp)
        return "added." if is_new else f"there already, as {face.name}."


def _whole(seen: Sighting) -> IO[bytes]:
    """A copy, so that what is hashed, decoded and stored is the same whatever happens to the file."""
    with seen.path.open("rb") as file:
        content = file.read(min(seen.size, MAX_BYTES) + 1)
    # Some tools reserve a file's whole length first, and a JPEG decoder takes the zeros for grey rock.
    is_reserved = content.startswith(JPEG_START) and content.endswith(RESERVED_SPACE)
    if Sighting.of(seen.path) != seen or (is_reserved and not content.rstrip(b"\0").endswith(JPEG_END)):
        raise OSError("It is still being written.")
    return io.BytesIO(content)
