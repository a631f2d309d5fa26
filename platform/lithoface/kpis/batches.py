from collections.abc import Iterable
from itertools import batched
from uuid import UUID

# SQLite limits a query's parameters.
IDS_A_QUERY = 30_000


def in_batches(ids: Iterable[UUID]) -> Iterable[tuple[UUID, ...]]:
    return batched(ids, IDS_A_QUERY, strict=False)
