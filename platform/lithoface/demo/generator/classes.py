"""What there is to map in the generated mine."""

from dataclasses import dataclass
from enum import IntEnum


@dataclass(frozen=True)
class DomainSpec:
    class_id: int
    code: str
    name: str
    is_ore: bool


ANDESITE = DomainSpec(1, "AND", "Andesite", is_ore=False)
TUFF = DomainSpec(2, "TUF", "Bedded tuff", is_ore=False)
ALTERED = DomainSpec(3, "ARG", "Argillic alteration", is_ore=False)
BRECCIA = DomainSpec(4, "BRX", "Hydrothermal breccia", is_ore=True)
VEIN = DomainSpec(5, "QV", "Quartz vein", is_ore=True)
DOMAINS = (ANDESITE, TUFF, ALTERED, BRECCIA, VEIN)

UNMAPPED = 0


class ObjectClass(IntEnum):
    MESH = 1
    SUPPORT = 2
    WATER_REFLECTION = 3
    LAMP = 4
    PAINT_MARK = 5
    FRAGMENTED_MATERIAL = 6


# Class id, then left, top, right and bottom on pixel edges: the object lies in `image[top:bottom, left:right]`.
Box = tuple[int, int, int, int, int]
