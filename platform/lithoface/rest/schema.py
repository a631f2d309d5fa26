"""The OpenAPI description."""

import functools
from typing import Any

from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer

ERROR = {
    "type": "object",
    "properties": {
        "code": {"type": "string", "description": "For programs. It is never translated."},
        "message": {"type": "string", "description": "For people, in the language that they asked for."},
        "fields": {
            "type": "object",
            "additionalProperties": {"type": "string"},
            "description": "What is wrong with each field of the request that is at fault.",
        },
    },
    "required": ["code", "message", "fields"],
}


def describe_errors(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """A hook of drf-spectacular's: any operation may be refused, always in the one shape."""
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    result["components"]["schemas"]["Error"] = ERROR
    result["components"]["responses"] = {"Error": {"description": "A refusal or a failure.", "content": content}}
    for path in result["paths"].values():
        for operation in path.values():
            operation["responses"]["default"] = {"$ref": "#/components/responses/Error"}
    return result


@functools.cache
def schema_json() -> bytes:
    with translation.override("en"):
        return OpenApiJsonRenderer().render(SchemaGenerator().get_schema(public=True), renderer_context={})
