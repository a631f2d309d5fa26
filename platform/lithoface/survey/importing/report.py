"""What a file would change, row by row."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field

from django.db import models
from django.utils.translation import gettext

from lithoface.accounts.models import User
from lithoface.common.errors import Refusal
from lithoface.common.tables import Row, Table
from lithoface.common.tables.numbers import Ambiguous
from lithoface.survey.measurements import Anchor

MOST_SHOWN = 200


class Outcome(models.TextChoices):
    """In the order in which they are shown."""

    REFUSED = "refused"
    DOUBTFUL = "doubtful"
    REVISED = "revised"
    NEW = "new"
    UNCHANGED = "unchanged"
    EMPTY = "empty"


@dataclass(frozen=True)
class Options:
    file_name: str = ""
    actor: User | None = None
    store: bool = False
    # The doubtful rows are right, and are stored too.
    is_confirmed: bool = False
    decimal_mark: str = ""
    sheet: str = ""
    # What the file calls X or easting is the northing.
    is_swapped: bool = False
    anchor: Anchor = "centre"


@dataclass
class Entry[Item]:
    line: int
    name: str
    item: Item | None = None
    outcome: Outcome = Outcome.NEW
    # What was read, and what is wrong with it or what it replaces.
    reading: str = ""
    message: str = ""

    def refuse(self, message: str) -> None:
        self.item, self.outcome, self.message = None, Outcome.REFUSED, message

    def doubt(self, message: str, options: Options) -> None:
        if message:
            self.message = message
            if not options.is_confirmed:
                self.outcome = Outcome.DOUBTFUL


@dataclass(frozen=True)
class Report:
    table: Table
    entries: list[Entry]
    is_stored: bool
    notes: list[str] = field(default_factory=list)

    @property
    def counts(self) -> dict[str, int]:
        return dict.fromkeys(Outcome.values, 0) | Counter(entry.outcome.value for entry in self.entries)

    @property
    def rows(self) -> list[Entry]:
        return sorted(self.entries, key=lambda entry: Outcome.values.index(entry.outcome))[:MOST_SHOWN]

    @property
    def ignored_columns(self) -> list[str]:
        return [title for title, used in zip(self.table.titles, self.table.meanings, strict=True) if title and not used]


def entries_of[Item](table: Table, named_by: str, read: Callable[[Row], Item]) -> list[Entry[Item]]:
    entries, column = [], table.meanings.index(named_by)
    for row in table.rows:
        entry = Entry[Item](row.line, row.text(column)[:100])
        try:
            entry.item = read(row)
        except Ambiguous:
            raise
        except Refusal as problem:
            entry.refuse(str(problem))
        entries.append(entry)
    return entries


def settle_repeats[Item](entries: list[Entry[Item]], key: Callable[[Item], Hashable]) -> None:
    """Rows that agree count once. Of rows that disagree none is taken, since either may be the mistake."""
    groups = defaultdict(list)
    for entry, item in pending(entries):
        groups[key(item)].append(entry)
    for first, *others in groups.values():
        if rival := next((entry for entry in others if entry.item != first.item), None):
            problem = gettext("Lines %(first)s and %(second)s give it different values. Keep one.")
            for entry in (first, *others):
                entry.refuse(problem % {"first": first.line, "second": rival.line})
        else:
            for entry in others:
                entry.outcome = Outcome.UNCHANGED


def pending[Item](entries: list[Entry[Item]]) -> Iterator[tuple[Entry[Item], Item]]:
    """Those that would be stored."""
    for entry in entries:
        if entry.item is not None and entry.outcome in (Outcome.NEW, Outcome.REVISED):
            yield entry, entry.item
