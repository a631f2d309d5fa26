"""Reads a level, a heading and a number from a face's name, preferring the places that the mine has."""

from collections.abc import Sequence
from dataclasses import dataclass

from lithoface.maps.naming.numbers import SEPARATORS, Split, splits_of
from lithoface.maps.naming.places import KINDS_OF_HEADING, Place, resembles, spelling, written_place
from lithoface.maps.naming.words import words_of
from lithoface.photos.file_names import is_camera_name, written_part


@dataclass(frozen=True)
class Reading:
    place: Place | None = None
    number: str = ""
    # The name spells one heading of the mine's, and could be no other.
    is_clear: bool = False


def read_name(name: str, known: Sequence[Place]) -> Reading:
    if is_camera_name(name):
        return Reading()
    splits = list(splits_of(written_part(name)))
    matches = _exact_matches(splits, known)
    if len(matches) == 1:
        return Reading(*matches.popitem(), is_clear=True)
    split = _likeliest(splits)
    if len({place.level for place in matches}) > 1:
        # Several levels have this heading, and the name does not say which.
        return Reading(None, split.number)
    if matches:
        return Reading(*next(iter(matches.items())))
    place = _guess(split, known)
    return Reading(place, split.number if place or split.is_marked else "")


def number_in(name: str, place: Place) -> str:
    """Of a face whose heading is settled, so that the 340 of `Gal 340` is not taken for its number."""
    if is_camera_name(name):
        return ""
    splits = list(splits_of(written_part(name)))
    return _exact_matches(splits, [place]).get(place, _likeliest(splits).number)


def as_known(place: Place, known: Sequence[Place]) -> Place:
    """In the mine's own spelling, so that `GAL-340-E` does not start a heading beside `Gal 340E`."""
    if place in known:
        return place
    on_level = [each for each in known if each.level_spelling == place.level_spelling]
    twins = (each.heading for each in [*on_level, *known] if spelling(each.heading) == spelling(place.heading))
    return Place(on_level[0].level if on_level else place.level, next(twins, place.heading))


def _exact_matches(splits: list[Split], known: Sequence[Place]) -> dict[Place, str]:
    matches: dict[Place, str] = {}
    for split in splits:
        # A lone number is a face's, though the mine may have a heading of that name.
        if len(words_of(split.place)) > 1 or any(map(str.isalpha, split.place)):
            spelt = spelling(split.place)
            matches |= {each: split.number for each in known if spelt in each.spellings and each not in matches}
    return matches


def _likeliest(splits: list[Split]) -> Split:
    first = splits[0]
    words = words_of(first.place)
    if first.is_marked or not words:
        return first
    numbers_the_heading = words[-1] in KINDS_OF_HEADING and len(words_of(written_place(first.place)[0].heading)) == 1
    return splits[-1] if numbers_the_heading or first.place[-1] not in SEPARATORS else first


def _guess(split: Split, known: Sequence[Place]) -> Place | None:
    place, is_level_marked = written_place(split.place)
    if not any(map(str.isalpha, place.heading)) and not (is_level_marked and place.heading):
        return None
    similar = [
        each
        for each in known
        if (each.level_spelling == place.level_spelling or not (each.level and place.level))
        and resembles(place.heading, each.heading)
    ]
    if len(similar) == 1:
        return similar[0]
    names_a_heading = not KINDS_OF_HEADING.isdisjoint(words_of(place.heading))
    if is_level_marked or names_a_heading or split.is_marked or (place.level and split.number):
        return as_known(place, known)
    return None
