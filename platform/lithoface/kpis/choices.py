"""What the filters offer."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Q

from lithoface.accounts.models import User
from lithoface.kpis.records import Record
from lithoface.kpis.scope import Scope
from lithoface.mines.models import Heading
from lithoface.mines.selectors import headings_of


@dataclass(frozen=True)
class Choices:
    headings: list[Heading]
    people: list[User]
    models: list[int]


def choices_in(scope: Scope, records: Iterable[Record]) -> Choices:
    """People who have left, and the site's administrators, are no members but may have worked in the period."""
    worked = {person for record in records for person in record.people if person}
    people = User.objects.filter(Q(pk__in=worked) | Q(pk__in=scope.mine.memberships.values("user")))
    return Choices(
        list(headings_of(scope.mine)),
        sorted(people, key=lambda person: str(person).casefold()),
        list(scope.mine.models.values_list("number", flat=True)),
    )
