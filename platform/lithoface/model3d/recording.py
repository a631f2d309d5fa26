"""Storing a finished build as a version, in the transaction that ends its job."""

from collections import Counter
from itertools import batched

from lithoface.maps.models import Revision
from lithoface.mines.models import Mine
from lithoface.model3d.models import Arrival, Build, Change, ChangeCause, Chunk, Piece
from lithoface.model3d.selectors import latest_build

BATCH = 200


def record(mine: Mine, changes: list[Change], ended: list[Piece], begun: list[tuple[Piece, str | None]]) -> None:
    """Each piece that begins comes with the key of its chunk."""
    touched = {None, *(piece.face_id for piece in ended), *(piece.face_id for piece, _ in begun)}
    build = _new_build(mine, ended, begun) if ended or begun else None
    if build:
        _note_arrivals(build, changes, [piece for piece, _ in begun])
    for some in batched(changes, BATCH, strict=False):
        taken = Change.objects.filter(pk__in=[each.pk for each in some])
        taken.filter(pk__in=[each.pk for each in some if each.face_id in touched]).update(build=build)
        # The rest made no difference, such as the placing of a face that has no map yet.
        taken.filter(build=None).delete()


def _new_build(mine: Mine, ended: list[Piece], begun: list[tuple[Piece, str | None]]) -> Build:
    last = latest_build(mine) or Build(number=0, faces=0, litres={})
    gained = _litres([chunk for _, chunk in begun])
    gained.subtract(_litres([piece.chunk_id for piece in ended]))
    total = Counter(last.litres)
    total.update(gained)
    build = mine.builds.create(
        number=last.number + 1,
        faces=last.faces + len(begun) - len(ended),
        rebuilt=len(begun),
        litres=+total,
        litres_gained={class_id: litres for class_id, litres in gained.items() if litres},
    )
    for some in batched(ended, BATCH, strict=False):
        Piece.objects.filter(pk__in=[piece.pk for piece in some]).update(until=build.number)
    for piece, chunk in begun:
        piece.pk, piece.since, piece.chunk_id = None, build.number, chunk
    Piece.objects.bulk_create([piece for piece, _ in begun], BATCH)
    return build


def _note_arrivals(build: Build, changes: list[Change], pieces: list[Piece]) -> None:
    # A revision's own time serves for a map that waited for its survey. The demo moves such times into the past.
    accepted_at = {each.face_id: each.at for each in changes if each.cause == ChangeCause.ACCEPTED}
    for some in batched(pieces, BATCH, strict=False):
        new = Revision.objects.filter(pk__in=[piece.revision_id for piece in some], arrival=None)
        Arrival.objects.bulk_create(
            Arrival(
                revision_id=pk,
                build=build,
                seconds=(build.finished_at - max(at, accepted_at.get(face, at))).total_seconds(),
            )
            for pk, face, at in new.values_list("pk", "face", "created_at")
        )


def _litres(chunks: list[str | None]) -> Counter[str]:
    total = Counter[str]()
    for some in batched(filter(None, chunks), BATCH, strict=False):
        for litres in Chunk.objects.filter(pk__in=some).values_list("litres", flat=True):
            total.update(litres)
    return total
