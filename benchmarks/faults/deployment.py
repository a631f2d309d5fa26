"""A running site, either as docker-compose.yml lays it out or as `lithoface serve` alone."""

import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

import psycopg
import requests

from benchmarks.api.server import HOST, free_port
from benchmarks.faults.services import Service, new_postgresql, new_redis
from benchmarks.site import Site, shell_call

WORKERS = {"drafts": ["drafts"], "training": ["training"], "others": ["model3d", "exchange", "mail"]}


class Deployment(Site):
    def __init__(self, logs: Path, disk: Path) -> None:
        self.logs, self.data = logs, disk / "data"
        super().__init__(self.data)
        (disk / "tmp").mkdir()
        self.environment["TMPDIR"] = str(disk / "tmp")
        self.port = free_port()
        self.url = f"http://{HOST}:{self.port}"
        self.services: dict[str, Service] = {}
        self.stack = ExitStack()

    def add_servers(self, cluster: Path) -> None:
        self.services["postgresql"], self.environment["DATABASE_URL"] = new_postgresql(cluster, self.logs)
        self.services["redis"], self.environment["REDIS_URL"] = new_redis(self.logs)
        self._start("postgresql", "redis")

    def start(self) -> None:
        has_servers = "postgresql" in self.services
        commands = {"web": ["serve", "--port", str(self.port), *["--no-workers"] * has_servers]}
        if has_servers:
            commands |= {name: ["worker", *queues] for name, queues in WORKERS.items()} | {"scheduler": ["scheduler"]}
        for name, arguments in commands.items():
            command = [sys.executable, "-m", "lithoface", *arguments]
            is_ready = self._answers if name == "web" else self._has_reported
            self.services[name] = Service(command, self.logs / f"{name}.log", is_ready, self.environment)
        self._start(*commands)

    def call(self, function: str, *arguments: object) -> str:
        """Runs "module:function" in the site's own process, and gives what it prints."""
        return self.run(*shell_call(function, *arguments))

    def rows(self, sql: str) -> list[tuple[Any, ...]]:
        if url := self.environment.get("DATABASE_URL"):
            with psycopg.connect(url) as server:
                return server.execute(sql).fetchall()
        with closing(sqlite3.connect(self.data / "lithoface.sqlite3", timeout=30)) as file:
            return file.execute(sql).fetchall()

    def _start(self, *names: str) -> None:
        for name in names:
            self.stack.enter_context(self.services[name])
        for name in names:
            self.services[name].wait()

    def _answers(self, process_id: int) -> bool:
        return requests.get(f"{self.url}/healthz", timeout=30).ok

    def _has_reported(self, process_id: int) -> bool:
        return bool(self.rows(f"SELECT 1 FROM jobs_presence WHERE name LIKE '%:{process_id}'"))


@contextmanager
def deployment(logs: Path, *, with_servers: bool, disk: Path | None = None) -> Iterator[Deployment]:
    """With its database up and empty. All that it writes goes on `disk`, where one is given."""
    logs.mkdir()
    site = Deployment(logs, disk or logs)
    with site.stack:
        if with_servers:
            # Not under the logs, which PostgreSQL's own user may be unable to enter.
            site.add_servers(Path(site.stack.enter_context(tempfile.TemporaryDirectory(dir=disk))))
        yield site
