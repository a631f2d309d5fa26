"""The REST API and its OpenAPI description."""

DATA_UPLOAD_MAX_MEMORY_SIZE = 32 * 2**20

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "lithoface.tokens.authentication.BearerToken",
        "lithoface.common.api.SessionCookie",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["lithoface.common.api.Nobody"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["lithoface.common.api.BoundedJSONParser"],
    "DEFAULT_SCHEMA_CLASS": "lithoface.rest.operations.OperationSchema",
    "EXCEPTION_HANDLER": "lithoface.rest.errors.error_response",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Lithoface",
    "DESCRIPTION": "All that the pages do. Here your sign-in counts; a script sends a personal token as a bearer.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": ["drf_spectacular.hooks.postprocess_schema_enums", "lithoface.rest.schema.describe_errors"],
    "ENUM_NAME_OVERRIDES": {
        "FaceState": "lithoface.maps.models.State",
        "PhotoKind": "lithoface.maps.models.PhotoKind",
        "EventKind": "lithoface.maps.models.EventKind",
        "ClassKind": "lithoface.mines.models.ClassKind",
        "RejectionReason": "lithoface.maps.models.RejectionReason",
        "RevisionKind": "lithoface.maps.models.RevisionKind",
        "RevisionFate": "lithoface.history.selectors.Fate",
        "Concern": "lithoface.review.queue.Concern",
        "StopKind": ["doubt", "object"],
        "MarkKind": ["contact", "fault", "joint", "channel", "sample", "note"],
        "PlacingCause": "lithoface.survey.models.PlacingCause",
        "ModelChangeCause": "lithoface.model3d.models.ChangeCause",
        "JobKind": "lithoface.jobs.models.JobKind",
        "JobState": "lithoface.jobs.models.JobState",
    },
}
