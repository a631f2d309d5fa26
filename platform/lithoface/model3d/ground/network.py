"""Which faces speak for which ground. Only positions count, so headings may turn, fork, cross or have no name."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from scipy.spatial import KDTree

from lithoface.model3d.ground.limits import LONGEST_LINK, MARGIN, REACH
from lithoface.model3d.ground.site import SAME_PLACE, Site

# Raise it when the same faces would give other surfaces, so that stored chunks are not taken for new ones.
METHOD = 2
# No face bears on a plan from further: two links, and one more to a face that hides the last.
INFLUENCE = 3 * LONGEST_LINK
BEHIND, AHEAD = -1, 1


@dataclass(frozen=True, eq=False)
class Member:
    """`content` differs whenever its map or its place does. Of two in one place, the higher `rank` counts."""

    site: Site
    content: str
    rank: float


@dataclass(frozen=True)
class Plan:
    """All that one face's chunk is made from."""

    member: Member
    # For the ground behind the face, then for that ahead. Two faces use the same ones for the ground between them.
    sources: tuple[tuple[Member, ...], ...]
    # Rows (a, b, c, d) in the face's own coordinates. Where ax + by + cz + d is negative, the ground is another's.
    bounds: np.ndarray

    @cached_property
    def key(self) -> str:
        sources = [[each.content for each in side] for side in self.sources]
        bounds = sorted(np.round(self.bounds * 1e4).astype(int).tolist())
        return hashlib.sha256(repr((METHOD, self.member.content, sources, bounds)).encode()).hexdigest()


class Network:
    def __init__(self, members: Sequence[Member]) -> None:
        self._members = sorted(members, key=_precedence)
        self._tree = KDTree(np.reshape([each.site.centre for each in self._members], (-1, 3)))
        self._in_line = cache(self._find_in_line)

    def near(self, points: np.ndarray, distance: float) -> list[Member]:
        """In order of rank."""
        found = self._tree.query_ball_point(points.reshape(-1, 3), distance)
        return [self._members[index] for index in sorted(set().union(*found))]

    def plan(self, member: Member) -> Plan | None:
        """None for a face that a later one has replaced."""
        if self._is_hidden(member):
            return None
        behind, ahead = (self._onward(member.site, way) for way in (BEHIND, AHEAD))
        # Where the heading ends, the faces on the other side give the trend.
        backwards = [*behind[::-1], member, *ahead[: 1 if behind else 2]]
        forwards = [*behind[: 1 if ahead else 2][::-1], member, *ahead]
        return Plan(member, (_one_way(backwards), _one_way(forwards)), self._bounds(member))

    def sources_for(self, site: Site) -> tuple[Member, ...]:
        """For a face that is not one of the members. None lie further from it than the model reaches twice over."""
        gaps = {each: abs(along) for each, along in self._in_line(site).items() if not self._is_hidden(each)}
        if not gaps or min(gaps.values()) > 2 * REACH:
            return ()
        nearest = min(gaps, key=gaps.__getitem__)
        is_ahead = bool(nearest.site.to_own(site.centre)[2] > 0)
        plan = self.plan(nearest)
        return plan.sources[is_ahead] if plan else ()

    def _find_in_line(self, site: Site) -> dict[Member, float]:
        others = (each for each in self.near(site.centre, LONGEST_LINK) if each.site is not site)
        return {each: along for each in others if (along := site.distance_in_line(each.site)) is not None}

    def _is_hidden(self, member: Member) -> bool:
        in_line = self._in_line(member.site).items()
        return any(abs(along) < SAME_PLACE and _precedence(other) > _precedence(member) for other, along in in_line)

    def _next(self, site: Site, way: int) -> Member | None:
        beyond = [each for each, along in self._in_line(site).items() if along * way >= SAME_PLACE]
        shown = (each for each in beyond if not self._is_hidden(each))
        return min(shown, key=lambda each: float(np.linalg.norm(each.site.centre - site.centre)), default=None)

    def _onward(self, site: Site, way: int) -> list[Member]:
        """The next two faces that way, which may look back at this one."""
        if not (first := self._next(site, way)):
            return []
        second = self._next(first.site, AHEAD if first.site.to_own(site.centre)[2] < 0 else BEHIND)
        return [first, second] if second and second.site is not site else [first]

    def _bounds(self, member: Member) -> np.ndarray:
        site = member.site
        half = np.array([site.width / 2 + MARGIN, site.height / 2 + MARGIN, REACH])
        in_line, planes = self._in_line(site), []
        for other in self.near(site.centre, 2 * LONGEST_LINK):
            if other is member or self._is_hidden(other):
                continue
            centre, ahead = site.to_own(other.site.centre), site.axes @ other.site.ahead
            if other in in_line:
                # As far from the one face's plane as from the other's.
                ahead *= np.sign(ahead[2])
                plane = np.sign(in_line[other]) * np.r_[-ahead - (0, 0, 1), ahead @ centre]
            elif _can_meet(centre, half, other.site, site):
                plane = np.r_[-centre, centre @ centre / 2]
            else:
                continue
            if plane[3] < np.abs(plane[:3]) @ half:
                planes.append(plane / np.linalg.norm(plane[:3]))
        return np.reshape(planes, (-1, 4))


def _can_meet(centre: np.ndarray, half: np.ndarray, other: Site, site: Site) -> bool:
    extent = np.abs(site.axes @ other.axes.T) @ (other.width / 2 + MARGIN, other.height / 2 + MARGIN, REACH)
    return bool((np.abs(centre) < half + extent).all())


def _precedence(member: Member) -> tuple[float, str]:
    return member.rank, member.content


def _one_way(members: list[Member]) -> tuple[Member, ...]:
    once = tuple(dict.fromkeys(members))
    return once if _precedence(once[0]) < _precedence(once[-1]) else once[::-1]
