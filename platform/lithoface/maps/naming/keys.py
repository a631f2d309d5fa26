from typing import Any

from lithoface.maps.naming.numbers import whole_number
from lithoface.maps.naming.places import Place
from lithoface.maps.naming.reading import number_in, read_name
from lithoface.maps.naming.searching import search_key
from lithoface.maps.naming.words import natural_key

# No text in UTF-8 sorts after this.
LAST = b"\xff"


def listing_fields(name: str, file_name: str, place: Place | None) -> dict[str, Any]:
    number = number_in(name, place) if place else read_name(name, []).number
    level, heading = (place.level, place.heading) if place else ("", "")
    # The exact names keep apart two headings that differ only in an accent or a separator.
    where = [natural_key(level), level.encode(), natural_key(heading), heading.encode()] if place else [LAST]
    # By the number first, since the faces of one heading are not all named in one way.
    position = (natural_key(number) or LAST) if place else b""
    return {
        "search_key": search_key(name, file_name, level, heading),
        "order_key": b"\0".join([*where, position, natural_key(name)]),
        "number": number,
        "ordinal": whole_number(number),
    }
