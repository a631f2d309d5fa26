"""Queries that are compiled once. For one row, Django takes ten times as long to write the SQL as SQLite to run it."""

import copy
import functools
from collections.abc import Callable, Hashable
from itertools import starmap
from typing import Any

from django.db import connections
from django.db.models import Expression, QuerySet, Value


def prepared[Row](build: Callable[..., QuerySet[Any, Row]]) -> Callable[..., list[Row]]:
    """Turns a function that builds a query into one that runs it. Keep it for what nearly every request asks.

    Positional arguments are the query's parameters: plain values, never None, which `build` only hands to lookups.
    Keyword arguments may shape the query, which is compiled once for each set of them. Nothing else may shape it, the
    time of day included.
    """
    statements: dict[Hashable, _Statement] = {}

    @functools.wraps(build)
    def run(*values: Any, **shape: Hashable) -> list[Row]:
        key = (*map(type, values), *shape.items())
        if key not in statements:
            statements[key] = _Statement(build(*starmap(_Parameter, enumerate(values)), **shape))
        return statements[key].run(values)

    return run


class _Parameter(Expression):
    def __init__(self, position: int, example: Any) -> None:
        super().__init__(Value(example).output_field)
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return "%s", (self,)


class _Statement:
    def __init__(self, queryset: QuerySet) -> None:
        self.queryset = queryset
        self.compiler = queryset.query.get_compiler(queryset.db)
        self.sql, self.parameters = self.compiler.as_sql()

    def run(self, values: tuple[Any, ...]) -> list[Any]:
        connection = connections[self.queryset.db]
        parameters = [
            each.output_field.get_db_prep_value(values[each.position], connection)
            if isinstance(each, _Parameter)
            else each
            for each in self.parameters
        ]
        # Threads share the statement, so each run has copies. Django still reads the rows and makes the models.
        compiler: Any = copy.copy(self.compiler)
        compiler.connection, compiler.as_sql = connection, lambda: (self.sql, parameters)
        queryset: Any = self.queryset.all()
        queryset.query.get_compiler = lambda *_, **__: compiler
        return list(queryset)
