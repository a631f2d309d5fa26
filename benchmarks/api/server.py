"""A server on loopback, and the one client that times both tools."""

import gzip
import json
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from urllib3 import encode_multipart_formdata

HOST = "127.0.0.1"
PATIENCE_SECONDS = 600


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def serving(command: list[str], environment: Mapping[str, str], port: int, log: Path) -> Iterator[int]:
    """Gives the server's process id, once it listens."""
    with log.open("w") as output:
        process = subprocess.Popen(command, env=environment, cwd=log.parent, stdout=output, stderr=output)
    try:
        while not _is_listening(port):
            if process.poll() is not None:
                sys.exit(f"{command[0]} stopped:\n{log.read_text()}")
            time.sleep(0.2)
        yield process.pid
    finally:
        process.terminate()
        process.wait()


def _is_listening(port: int) -> bool:
    with suppress(OSError), socket.create_connection((HOST, port)):
        return True
    return False


class Client:
    """Each request has a connection of its own. On one that is kept, Label Studio's server waits 40 ms for an ACK."""

    def __init__(self, port: int, authorization: str) -> None:
        self.port = port
        self.headers = {"Authorization": authorization, "Accept-Encoding": "gzip", "Content-Type": "application/json"}
        # From each request to its last byte. Writing and parsing JSON are the client's own work.
        self.seconds = 0.0

    def send(self, method: str, path: str, body: Any = None, file: tuple[str, bytes] | None = None) -> bytes:
        """With a file's name and content, `body` holds the form's other fields."""
        encoded, headers = None if body is None else json.dumps(body).encode(), self.headers
        if file:
            encoded, content_type = encode_multipart_formdata({**body, "file": file})
            headers = headers | {"Content-Type": content_type}
        with closing(HTTPConnection(HOST, self.port, timeout=PATIENCE_SECONDS)) as connection:
            started = time.perf_counter()
            connection.request(method, path, encoded, headers)
            response = connection.getresponse()
            content = response.read()
            self.seconds += time.perf_counter() - started
        if response.getheader("Content-Encoding") == "gzip":
            content = gzip.decompress(content)
        if response.status >= 300:
            sys.exit(f"{method} {path} answered {response.status}: {content[:500]!r}")
        return content

    def json(self, method: str, path: str, body: Any = None, file: tuple[str, bytes] | None = None) -> Any:
        return json.loads(self.send(method, path, body, file) or "null")

    @contextmanager
    def untimed(self) -> Iterator[None]:
        before = self.seconds
        yield
        self.seconds = before


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"The tools would not be doing equal work: {what} is {str(found)[:200]}, not {str(wanted)[:200]}.")
