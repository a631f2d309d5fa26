"""What a geologist records on a face besides domains and objects."""

from datetime import datetime
from typing import Annotated, Literal

import msgspec

MAX_TEXT = 2000

Point = tuple[float, float]
ShapeId = Annotated[str, msgspec.Meta(pattern=r"^[!-~]{1,64}$")]
# PostgreSQL's JSON cannot hold a null character.
Text = Annotated[str, msgspec.Meta(max_length=MAX_TEXT, pattern=r"^[^\x00\ud800-\udfff]*$")]
LineKind = Literal["contact", "fault", "joint", "channel"]
PointKind = Literal["sample", "note"]
Destination = Literal["ore", "waste", "stockpile"]


class Mark(msgspec.Struct, omit_defaults=True):
    """A line or a point. A contact is a mark only until a domain is filled up to it."""

    id: ShapeId
    kind: LineKind | PointKind
    points: Annotated[list[Point], msgspec.Meta(min_length=1)]
    # A sample's id, a structure's name or the words of a note.
    text: Text | msgspec.UnsetType = msgspec.UNSET
    dip: Annotated[float, msgspec.Meta(ge=0, le=90)] | msgspec.UnsetType = msgspec.UNSET
    dip_direction: Annotated[float, msgspec.Meta(ge=0, le=360)] | msgspec.UnsetType = msgspec.UNSET


class Call(msgspec.Struct):
    """Where the broken rock goes. `at` is by the clock of the device, which may have had no network."""

    destination: Destination
    by: Text
    at: Annotated[datetime, msgspec.Meta(tz=True)]
