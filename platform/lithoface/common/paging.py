"""Pages of lists. One that answers with a bare array has its count in a header, and may also be taken whole."""

from collections.abc import Callable, Sequence
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from lithoface.common.api import MOST_AT_ONCE, limit_field, offset_field, validated

TOTAL = "X-Total-Count"


class PageQuerySerializer(serializers.Serializer):
    offset = offset_field()
    limit = limit_field(50)


def page_of(rows: QuerySet[Any], offset: int, limit: int) -> dict[str, Any]:
    return {"count": rows.count(), "results": rows[offset : offset + limit]}


class ArrayQuerySerializer(serializers.Serializer):
    offset = offset_field()
    limit = serializers.IntegerField(
        min_value=1, max_value=MOST_AT_ONCE, required=False, help_text="All, unless given."
    )


def array_schema[Method: Callable[..., Any]](item: type[serializers.BaseSerializer]) -> Callable[[Method], Method]:
    total = OpenApiParameter(TOTAL, int, OpenApiParameter.HEADER, description="Of all pages.", response=True)
    return extend_schema(parameters=[ArrayQuerySerializer, total], responses=item(many=True))


def array_page(request: Request, item: type[serializers.BaseSerializer], items: QuerySet | Sequence[Any]) -> Response:
    page = validated(ArrayQuerySerializer, request.query_params)
    total = items.count() if isinstance(items, QuerySet) else len(items)
    shown = items[page["offset"] :][: page.get("limit")]
    return Response(item(shown, many=True).data, headers={TOTAL: str(total)})
