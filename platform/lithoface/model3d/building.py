"""The build: only the ground near a change is planned again, and only chunks whose plan differs are made."""

import gzip
from collections.abc import Callable
from functools import lru_cache
from itertools import batched
from uuid import UUID

import numpy as np
from django.db import transaction

from lithoface.common.files import store
from lithoface.common.messages import translatable
from lithoface.jobs import services as jobs
from lithoface.jobs.models import JobKind, JobState
from lithoface.jobs.running import Attempt, run
from lithoface.mines.models import Mine
from lithoface.model3d.ground.chunks import make_chunk
from lithoface.model3d.ground.fitting import Ground
from lithoface.model3d.ground.network import INFLUENCE, Member, Network, Plan
from lithoface.model3d.members import Members, current_pieces, new_piece, pieces_near
from lithoface.model3d.models import Chunk, Piece
from lithoface.model3d.packing import pack
from lithoface.model3d.recording import BATCH, record
from lithoface.model3d.selectors import LITRES, last_job, pending_changes
from lithoface.model3d.services import queue_build
from lithoface.survey.selectors import current_placements, placements_where


def catch_up(mine: Mine) -> None:
    """Builds what is pending in this process, unless a worker is at it. For commands, which may have no server."""
    if pending_changes(mine).exists():
        jobs.release_stale()
        job = jobs.create(mine, JobKind.BUILD) or last_job(mine)
        if job and job.state == JobState.QUEUED:
            run(job.pk, build_pending)


def build_pending(attempt: Attempt) -> None:
    mine = attempt.job.mine
    # Read before the faces, so that whatever changes from here on stays pending.
    changes = list(pending_changes(mine).order_by("id"))
    is_whole = any(change.face_id is None for change in changes)
    faces = _every_face(mine) if is_whole else {change.face_id for change in changes if change.face_id}
    before, now = _before_and_now(attempt, faces)
    spots = np.array([[each.easting, each.northing, each.elevation] for each in (*before, *now)]).reshape(-1, 3)
    others = [piece for piece in _pieces_around(mine, spots) if piece.face_id not in faces]
    ended = {piece.face_id: piece for piece in before}
    begun = []
    for piece, chunk in _rebuild_near(attempt, Members(mine, now + others), spots):
        old = ended.setdefault(piece.face_id, piece) if piece.pk else ended.get(piece.face_id)
        if old and (old.revision_id, old.placement_id, old.chunk_id) == (piece.revision_id, piece.placement_id, chunk):
            del ended[piece.face_id]
        else:
            begun.append((piece, chunk))
    with transaction.atomic():
        attempt.succeed()
        record(mine, changes, list(ended.values()), begun)
    queue_build(mine)


def _every_face(mine: Mine) -> set[UUID]:
    modelled = current_pieces(mine).values_list("face", flat=True)
    return {*modelled, *current_placements(mine).values_list("face", flat=True)}


def _before_and_now(attempt: Attempt, faces: set[UUID]) -> tuple[list[Piece], list[Piece]]:
    before, now = list[Piece](), list[Piece]()
    for some in batched(faces, BATCH, strict=False):
        # By face alone: with the mine as well, SQLite would read all of the mine's rows.
        before += Piece.objects.filter(face__in=some, until=None)
        for placement in placements_where(pk__in=some).select_related("face__accepted", "face__photo"):
            attempt.report(0, translatable("Reading the maps"))
            now += filter(None, [new_piece(placement)])
    return before, now


def _pieces_around(mine: Mine, spots: np.ndarray) -> set[Piece]:
    """Those that a change at these spots can alter, and those that they in turn are made from."""
    cells = np.unique(np.round(spots / INFLUENCE), axis=0) * INFLUENCE
    return {piece for cell in cells for piece in pieces_near(mine, cell, 2.5 * INFLUENCE)}


def _rebuild_near(attempt: Attempt, members: Members, spots: np.ndarray) -> list[tuple[Piece, str | None]]:
    """Chunks are stored as they are made, so a build that is cut short goes on from where it was."""
    network = Network(list(members.pieces))
    plans = {member: network.plan(member) for member in network.near(spots, INFLUENCE)}
    wanted = [plan for member, plan in plans.items() if plan and plan.key != members.pieces[member].chunk_id]

    @lru_cache(8)
    def ground_of(sources: tuple[Member, ...]) -> Ground:
        return Ground([members.section(source) for source in sources])

    for done, plan in enumerate(wanted):
        counts = {"number": done + 1, "total": len(wanted)}
        attempt.report(done / len(wanted), translatable("Modelling face %(number)s of %(total)s") % counts)
        if not Chunk.objects.filter(pk=plan.key).exists():
            _store(attempt.job.mine, members, plan, ground_of)
    return [(members.pieces[member], plan.key if plan else None) for member, plan in plans.items()]


def _store(mine: Mine, members: Members, plan: Plan, ground_of: Callable[[tuple[Member, ...]], Ground]) -> None:
    try:
        surfaces, volumes = make_chunk(members.section(plan.member), plan.bounds, [*map(ground_of, plan.sources)])
    except ValueError as error:
        problem = translatable("The ground round %(face)s could not be modelled. Check the maps and positions there.")
        raise RuntimeError(problem % {"face": members.pieces[plan.member].face}) from error
    origin = plan.member.site.centre
    content = {
        "mine": mine,
        "file": store("meshes", gzip.compress(pack(surfaces, origin), compresslevel=6, mtime=0), ".gz"),
        "origin": origin.tolist(),
        "litres": {str(class_id): round(volume * LITRES) for class_id, volume in volumes.items()},
        "sources": sorted({str(members.pieces[each].face_id) for sources in plan.sources for each in sources}),
    }
    Chunk.objects.get_or_create(key=plan.key, defaults=content)
