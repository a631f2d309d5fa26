"""One connection of a signed-in browser, which times what it asks."""

import gzip
import json
import time
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from typing import Any

from benchmarks.api.server import HOST

CSRF_TOKEN = "c" * 32


@dataclass
class Tally:
    # By kind of request.
    seconds: dict[str, list[float]] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)


class Failed(Exception):
    pass


class Browser:
    def __init__(self, port: int, mine: str, session: str, tally: Tally) -> None:
        self._connection, self._mine, self._tally = HTTPConnection(HOST, port, timeout=60), mine, tally
        self._headers = {
            "Cookie": f"sessionid={session}; csrftoken={CSRF_TOKEN}",
            "X-CSRFToken": CSRF_TOKEN,
            "Content-Type": "application/json",
            "Accept-Encoding": "gzip",
        }

    def ask(self, kind: str, method: str, path: str, body: Any = None) -> Any:
        """Nothing is tried twice: a refusal or a lost connection is an error."""
        encoded = None if body is None else json.dumps(body).encode()
        started = time.perf_counter()
        try:
            self._connection.request(method, f"/api/v1/mines/{self._mine}/{path}", encoded, self._headers)
            response = self._connection.getresponse()
            content = response.read()
            if response.status >= 300:
                raise HTTPException(response.status, content[:200])
        except (OSError, HTTPException) as error:
            self._connection.close()
            self._tally.errors.append(f"{method} {path}: {error!r}")
            raise Failed(self._tally.errors[-1]) from error
        self._tally.seconds.setdefault(kind, []).append(time.perf_counter() - started)
        if response.getheader("Content-Encoding") == "gzip":
            content = gzip.decompress(content)
        return json.loads(content) if response.getheader("Content-Type") == "application/json" else None
