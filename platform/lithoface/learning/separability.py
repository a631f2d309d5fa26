"""What the tile classifier's result means for a mine, in plain words."""

from dataclasses import dataclass

from django.utils.translation import gettext

from lithoface.learning.models import Report
from lithoface.mines.models import ClassKind
from lithoface.mines.selectors import classes_of

# Shares of tiles taken for the other domain. Guessing between two gives a half.
WORTH_TELLING = 0.15
TOO_ALIKE = 0.3


@dataclass(frozen=True)
class MixUp:
    class_ids: tuple[int, int]
    share: float
    sentence: str

    @property
    def is_too_alike(self) -> bool:
        return self.share >= TOO_ALIKE


def mix_ups(report: Report) -> list[MixUp]:
    """The worst first, without those that a merge or a retirement has settled since."""
    domains = classes_of(report.mine, ClassKind.DOMAIN)
    found = []
    for one, other, share in report.content["mix_ups"]:
        if share >= WORTH_TELLING and not (domains[one].retired or domains[other].retired):
            sentence = _advice(share) % {
                "one": domains[one].name,
                "other": domains[other].name,
                "share": f"{share:.0%}",
            }
            found.append(MixUp((one, other), share, sentence))
    return found


def _advice(share: float) -> str:
    if share >= TOO_ALIKE:
        return gettext(
            "%(one)s and %(other)s are mistaken for each other %(share)s of the time: merge them or add examples."
        )
    return gettext(
        "%(one)s and %(other)s are mistaken for each other %(share)s of the time: more examples of both would help."
    )


def verdict(report: Report) -> str:
    domains = classes_of(report.mine, ClassKind.DOMAIN)
    rows = zip(report.content["class_ids"], report.content["confusion"], strict=True)
    unchecked = [domains[class_id].name for class_id, row in rows if not any(row)]
    if not report.content["mix_ups"]:
        return gettext("There are too few photos to tell. Map each domain on faces of at least two headings.")
    found = mix_ups(report)
    if any(each.is_too_alike for each in found):
        opening = gettext("Some domains cannot be told apart.")
    elif found:
        opening = gettext("The domains can be told apart, though not always.")
    else:
        opening = gettext("The domains in use can be told apart.")
    caveat = gettext("Too few headings show %(domains)s for a check.") % {"domains": ", ".join(unchecked)}
    return f"{opening} {caveat}" if unchecked else opening
