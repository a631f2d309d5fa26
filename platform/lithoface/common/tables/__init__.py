"""Reads CSV and xlsx files as people save them."""

from lithoface.common.tables.layout import Layout, Row, Table
from lithoface.common.tables.numbers import BadCell
from lithoface.common.tables.reading import read_table

__all__ = ["BadCell", "Layout", "Row", "Table", "read_table"]
