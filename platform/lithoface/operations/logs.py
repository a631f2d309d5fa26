"""One line for each record, as text or JSON, with the ids of the request or job that it belongs to."""

import logging
import re

import structlog
from structlog.typing import EventDict, WrappedLogger

# Django attaches the whole request to some records, so only these extras are written.
FIELDS = ["method", "path", "status", "seconds", "user_id", "job_id", "job_kind"]
# A library's error may quote the address that it was given, or a header.
SECRETS = re.compile(r"(://[^\s:/@]*:)[^\s@]+(?=@)|(lithoface_)[0-9a-f]{48}")


def formatter(*, as_json: bool) -> logging.Formatter:
    as_text = structlog.dev.ConsoleRenderer(colors=False, exception_formatter=structlog.dev.plain_traceback)
    return structlog.stdlib.ProcessorFormatter(
        processors=[
            structlog.contextvars.merge_contextvars,
            structlog.stdlib.ExtraAdder(FIELDS),
            structlog.stdlib.add_log_level,
            structlog.stdlib.add_logger_name,
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.processors.format_exc_info,
            structlog.stdlib.ProcessorFormatter.remove_processors_meta,
            _hide_secrets,
            structlog.processors.JSONRenderer() if as_json else as_text,
        ]
    )


def _hide_secrets(logger: WrappedLogger, method: str, record: EventDict) -> EventDict:
    return {key: SECRETS.sub(r"\1\2***", value) if isinstance(value, str) else value for key, value in record.items()}
