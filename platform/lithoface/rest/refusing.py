"""The one shape of error for what waitress refuses before Django sees it, such as a body that is too large."""

import json

from waitress.channel import HTTPChannel
from waitress.task import ErrorTask

from lithoface.rest.errors import error_body

CODES = {413: "too_large", 500: "server_error"}


class JsonErrorTask(ErrorTask):
    def execute(self) -> None:
        error = self.request.error
        assert error
        body = json.dumps(error_body(CODES.get(error.code, "parse_error"), f"{error.reason}: {error.body}")).encode()
        self.status, self.content_length = f"{error.code} {error.reason}", len(body)
        self.response_headers.append(("Content-Type", "application/json"))
        self.set_close_on_finish()
        self.write(body)


class JsonErrorChannel(HTTPChannel):
    error_task_class = JsonErrorTask
