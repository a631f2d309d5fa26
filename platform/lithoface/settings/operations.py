"""Workers and logs."""

import os

from lithoface.common.errors import Refusal

if redis_url := os.environ.get("REDIS_URL"):
    CELERY_BROKER_URL = redis_url
    # An upload does not wait for a Redis that is down: the scheduler sends its job later.
    CELERY_BROKER_TRANSPORT_OPTIONS = {"max_retries": 0, "socket_connect_timeout": 2, "socket_timeout": 10}
else:
    CELERY_BROKER_TRANSPORT = "lithoface.jobs.embedded_queue:Transport"
    # Only a name: without one, kombu warns.
    CELERY_BROKER_URL = "embedded"

CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
# No task is acknowledged late, so this changes nothing but a warning at each lost connection.
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None

log_format = (os.environ.get("LITHOFACE_LOG_FORMAT") or "text").lower()
if log_format not in ("text", "json"):
    raise Refusal("LITHOFACE_LOG_FORMAT must be text or json.")
log_level = (os.environ.get("LITHOFACE_LOG_LEVEL") or "warning").upper()
if log_level not in ("INFO", "WARNING", "ERROR"):
    raise Refusal("LITHOFACE_LOG_LEVEL must be info, warning or error.")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"structured": {"()": "lithoface.operations.logs.formatter", "as_json": log_format == "json"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "structured", "level": log_level}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "lithoface": {"level": log_level},
        # A refused request is the user's to read, and a few requests waiting for a thread are normal.
        "django.request": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}
