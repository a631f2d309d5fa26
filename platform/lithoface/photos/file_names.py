"""What cameras, phones and chat apps put in a file's name: a counter, a date, a time."""

import contextlib
import re
from datetime import UTC, datetime

_YEAR_FIRST = r"(?P<year>20\d\d)(?P<gap>[-_.]?)(?P<month>0[1-9]|1[0-2])(?P=gap)(?P<day>[0-2]\d|3[01])"
_YEAR_LAST = r"(?P<one>[0-3]?\d)(?P<dash>[-_.])(?P<other>[0-3]?\d)(?P=dash)(?P<last_year>20\d\d)"
# Four bare digits after a date are as often a counter or a level as a time.
_CLOCK = (
    r"(?:[ _T-]|,? at | a las? | a la\(s\) )?"
    r"(?P<clock>\d{6}(?:\d{3})?|\d\d?(?P<colon>[-_.:])\d\d(?P=colon)\d\d|\d\d?[:h]\d\d|\d\d?\.\d\d(?!\s?m\b))"
    r"(?:\s?(?P<half>[ap])\.?\s?m\b\.?)?"
)
MOMENT = re.compile(rf"(?<!\d)(?:{_YEAR_FIRST}|{_YEAR_LAST})(?:{_CLOCK})?(?!\d)", re.IGNORECASE | re.ASCII)
_COUNTER = r"(?:img(?:_e)?|dsc[fn]?|_dsc|_mg|pxl|mvimg|gopr|dji|pict|imgp|cimg)[ _-]?\d+|sam_\d{4}|p[1-9a-c]\d{6}"
_ID = r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?<=_)(?=[a-f]*\d)[\da-f]{8}|wa\d{4}|\d{7,}"
_WORD = r"img|pxl|dji|mvimg|whatsapp|signal|imagen de|imagen?|photo|foto|picture|screenshot|captura de pantalla"
CAMERA_PART = re.compile(rf"(?<![^\W_])(?:{_COUNTER}|{_ID}|{_WORD})(?![^\W_])|\(\d+\)", re.IGNORECASE)
# These could be a heading's name, so they are the camera's only where nothing else is written.
CAMERA_MODE = re.compile(r"win|hdr|mp|night|portrait|pro|burst|copy|copia", re.IGNORECASE)


def written_part(stem: str) -> str:
    """What a person wrote, which for `IMG_2041` is nothing."""
    return CAMERA_PART.sub(" ", MOMENT.sub(" ", _with_plain_spaces(stem))).strip(" _-.~")


def is_camera_name(stem: str) -> bool:
    written = written_part(stem)
    return written != stem and not any(map(str.isalpha, CAMERA_MODE.sub("", written)))


def time_in(stem: str) -> datetime | None:
    """None for a date alone, whose midnight would pass for a capture time, and where day and month could swap."""
    found = MOMENT.search(_with_plain_spaces(stem))
    if not found or not found["clock"]:
        return None
    if found["year"]:
        year, month, day = int(found["year"]), int(found["month"]), int(found["day"])
    else:
        year, (month, day) = int(found["last_year"]), sorted((int(found["one"]), int(found["other"])))
        if month < day <= 12:
            return None
    hour, minute, second = [*map(int, re.findall(r"\d\d?", found["clock"])), 0][:3]
    if found["half"]:
        hour = hour % 12 + (12 if found["half"].lower() == "p" else 0)
    # A Pixel names its photos in UTC, and other cameras by their own clock.
    zone = UTC if stem.upper().startswith("PXL_") else None
    with contextlib.suppress(ValueError):
        return datetime(year, month, day, hour, minute, second, tzinfo=zone)
    return None


def _with_plain_spaces(stem: str) -> str:
    # macOS puts a narrow no-break space before AM and PM.
    return " ".join(stem.split())
