import gzip
from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID

from django.core.files.storage import default_storage
from django.db.models import Q, QuerySet

from lithoface.accounts.models import User
from lithoface.common.messages import translatable
from lithoface.jobs.models import Job, JobKind, JobState
from lithoface.maps.models import Face
from lithoface.mines.models import Mine
from lithoface.model3d.models import Build, Change, Chunk, Piece
from lithoface.model3d.packing import Surface, unpack
from lithoface.opinions.selectors import waiting_for

LITRES = 1000


@dataclass(frozen=True)
class Block:
    """The ground nearest to one face, in metres of the mine grid. Volumes are cubic metres by class id."""

    face_id: UUID
    surfaces: list[Surface]
    volumes: dict[int, float]


def latest_build(mine: Mine) -> Build | None:
    return mine.builds.first()


def pending_changes(mine: Mine) -> QuerySet[Change]:
    return mine.model_changes.filter(build=None)


def last_job(mine: Mine) -> Job | None:
    return mine.jobs.filter(kind=JobKind.BUILD, subject="").first()


def problem_of(mine: Mine) -> str:
    job = last_job(mine)
    if job and job.state == JobState.CANCELLED:
        return translatable("The last build was cancelled.")
    return job.message if job and job.state == JobState.FAILED else ""


def pieces_in(build: Build) -> QuerySet[Piece]:
    """They stay the same while later builds finish."""
    return Piece.objects.filter(Q(until=None) | Q(until__gt=build.number), mine=build.mine_id, since__lte=build.number)


def blind_to(mine: Mine, user: User | None) -> set[str]:
    """The ids of the faces that wait for this person's second opinion."""
    return set(map(str, waiting_for(mine, user).values_list("face", flat=True))) if user else set()


def cubic_metres(litres: dict[str, int]) -> dict[int, float]:
    return {int(class_id): litres[class_id] / LITRES for class_id in sorted(litres, key=int)}


def packed(chunk: Chunk) -> bytes:
    with default_storage.open(chunk.file) as stored:
        return gzip.decompress(stored.read())


def surfaces_of(
    mine: Mine, faces: QuerySet[Face] | None = None, user: User | None = None, build: Build | None = None
) -> Iterator[Block]:
    """Of the latest build unless one is given, a face at a time, without what would spoil `user`'s second opinions."""
    if not (build := build or latest_build(mine)):
        return
    hidden = blind_to(mine, user)
    pieces = pieces_in(build).select_related("chunk").defer("site").order_by("face__listing__order_key", "face")
    for piece in pieces if faces is None else pieces.filter(face__in=faces.values("pk")):
        if (chunk := piece.chunk) and hidden.isdisjoint(chunk.sources):
            yield Block(piece.face_id, unpack(packed(chunk), chunk.origin), cubic_metres(chunk.litres))
