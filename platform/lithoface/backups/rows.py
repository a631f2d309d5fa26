"""A table as JSON lines that read alike from either database: its columns, and then one array for each row."""

import math
from collections.abc import Callable, Iterator
from itertools import batched
from typing import IO, Any

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, FloatField, JSONField, Model, TextField
from django.db.models.functions import Cast

# A row may hold a map of many megabytes.
ROWS_AT_ONCE = 100
BYTES_AT_ONCE = 4 * 2**20


def dump_rows(model: type[Model]) -> Iterator[bytes]:
    fields = _stored_fields(model)
    encoder = msgspec.json.Encoder()
    yield encoder.encode_lines([[field.column for field in fields]])
    # JSON stays text, which is quicker, and keeps JSON's null apart from SQL's.
    columns = [Cast(field.attname, TextField()) if isinstance(field, JSONField) else field.attname for field in fields]
    rows = model._base_manager.order_by().values_list(*columns).iterator(ROWS_AT_ONCE)
    if any(isinstance(field, FloatField) for field in fields):
        rows = ([_finite_or_text(value) for value in row] for row in rows)
    yield from map(encoder.encode_lines, batched(rows, ROWS_AT_ONCE, strict=False))


def load_rows(model: type[Model], lines: IO[bytes]) -> None:
    """In plain SQL, since saving through the model would stamp new times and send signals."""
    connection = connections[DEFAULT_DB_ALIAS]
    columns = msgspec.json.decode(lines.readline())
    fields = {field.column: field for field in _stored_fields(model)}
    readers = [_reader_for(fields[column]) for column in columns]
    table, *names = map(connection.ops.quote_name, (model._meta.db_table, *columns))
    insert = f"INSERT INTO {table} ({', '.join(names)}) VALUES ({', '.join(['%s'] * len(names))})"
    with connection.cursor() as cursor:
        while batch := lines.readlines(BYTES_AT_ONCE):
            rows = (zip(readers, msgspec.json.decode(line), strict=True) for line in batch)
            cursor.executemany(
                insert, [[None if value is None else read(value) for read, value in row] for row in rows]
            )


def _stored_fields(model: type[Model]) -> list[Field]:
    return [field for field in model._meta.local_concrete_fields if not field.generated]


def _finite_or_text(value: Any) -> Any:
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def _reader_for(field: Field) -> Callable[[Any], Any]:
    if isinstance(field, JSONField):
        return str
    connection = connections[DEFAULT_DB_ALIAS]
    return lambda value: field.get_db_prep_save(field.to_python(value), connection)
