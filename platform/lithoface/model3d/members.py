"""The faces that the model is made of, as stored and as the interpolation takes them."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

import numpy as np
from django.db.models import F, QuerySet

from lithoface.maps.models import Revision
from lithoface.mines.models import Mine
from lithoface.mines.selectors import merged_domains
from lithoface.model3d.ground.network import Member
from lithoface.model3d.ground.section import Section, site_round
from lithoface.model3d.ground.site import Site
from lithoface.model3d.models import Piece
from lithoface.survey.models import Placement
from lithoface.survey.shapes import face_shapes


def current_pieces(mine: Mine) -> QuerySet[Piece]:
    return mine.pieces.filter(until=None).annotate(rank=F("face__created_at"))


def pieces_near(mine: Mine, point: np.ndarray, distance: float) -> QuerySet[Piece]:
    ranges = zip(("easting__range", "northing__range", "elevation__range"), point.tolist(), strict=True)
    return current_pieces(mine).filter(**{lookup: (at - distance, at + distance) for lookup, at in ranges})


def new_piece(placement: Placement) -> Piece | None:
    """Unsaved, for a placement's face as it stands. None where it has no standing map with a domain in its outline."""
    face, frame = placement.face, placement.frame
    if not face.accepted:
        return None
    shapes = face_shapes(face.accepted, frame, face.photo.size)
    if not (site := site_round(frame, shapes.outline, shapes.domains.values())):
        return None
    piece = Piece(
        mine_id=face.mine_id,
        face_id=face.pk,
        revision_id=face.accepted_id,
        placement_id=placement.pk,
        site=site.to_json(),
        class_ids=sorted(shapes.domains),
        **dict(zip(("easting", "northing", "elevation"), site.centre.tolist(), strict=True)),
    )
    piece.rank = face.created_at  # type: ignore[attr-defined]
    return piece


class Members:
    """Reads each map when it is first needed, and keeps the last few."""

    def __init__(self, mine: Mine, pieces: Iterable[Piece]) -> None:
        self._merged = merged_domains(mine)
        self.pieces = {_member(piece, self._merged): piece for piece in pieces}
        self.section = lru_cache(16)(self._section)

    def _section(self, member: Member) -> Section:
        piece = self.pieces[member]
        revision = Revision.objects.select_related("face__photo").get(pk=piece.revision_id)
        frame = Placement.objects.get(pk=piece.placement_id).frame
        shapes = face_shapes(revision, frame, revision.face.photo.size, self._merged)
        return Section.of(member.site, frame, shapes.outline, shapes.domains)


def _member(piece: Piece, merged: Mapping[int, int]) -> Member:
    merges = [(class_id, merged[class_id]) for class_id in piece.class_ids if class_id in merged]
    content = f"{piece.revision_id} {piece.placement_id} {merges}"
    return Member(Site.from_json(piece.site), content, piece.rank.timestamp())  # type: ignore[attr-defined]
