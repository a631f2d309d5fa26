from typing import Any

from django.db.models import QuerySet


def page_of(rows: QuerySet[Any], offset: int, limit: int) -> dict[str, Any]:
    return {"count": rows.count(), "results": rows[offset : offset + limit]}
