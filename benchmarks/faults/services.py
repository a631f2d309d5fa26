"""The processes of a site. Each is started here, and nothing else is ever killed."""

import contextlib
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import psutil
import psycopg
import redis

from benchmarks.api.server import HOST, free_port

PATIENCE_SECONDS = 180


def wait_for[Found](what: str, look: Callable[[], Found | None], every: float = 0.05) -> Found:
    """A server that does not answer yet is only a reason to look again."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with contextlib.suppress(OSError, psycopg.OperationalError, redis.RedisError):
            if found := look():
                return found
        time.sleep(every)
    raise TimeoutError(f"Gave up waiting for {what}. With --keep, the folder holds the logs.")


@dataclass
class Service:
    command: list[str]
    log: Path
    is_ready: Callable[[int], object]
    environment: Mapping[str, str] | None = None
    user: str | None = None
    process: subprocess.Popen[bytes] = field(init=False)
    is_closed: bool = field(init=False, default=False)

    def __enter__(self) -> Service:
        self.launch()
        return self

    def __exit__(self, *error: object) -> None:
        self.is_closed = True
        self.kill()

    def launch(self) -> None:
        if self.is_closed:
            raise RuntimeError("The trial is over.")
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, env=self.environment, user=self.user, cwd="/", stdout=log, stderr=log
            )

    def wait(self) -> None:
        def look() -> object:
            if self.process.poll() is not None:
                raise RuntimeError(f"{self.log.stem} stopped:\n{self.log.read_text()[-2000:]}")
            return self.is_ready(self.process.pid)

        wait_for(self.log.stem, look)

    def family(self) -> list[psutil.Process]:
        if self.process.poll() is not None:
            return []
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def kill(self, *, with_children: bool = True) -> None:
        victims = self.family()[: None if with_children else 1]
        for victim in victims:
            with contextlib.suppress(psutil.NoSuchProcess):
                victim.kill()
        self.process.wait()
        wait_for("the killed to be gone", lambda: not any(map(_is_alive, victims)))

    def restart(self, *, with_children: bool = True) -> None:
        self.kill(with_children=with_children)
        self.launch()
        self.wait()


def _is_alive(process: psutil.Process) -> bool:
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def new_postgresql(folder: Path, logs: Path) -> tuple[Service, str]:
    """A cluster with the default settings in an empty folder, and its address."""
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if initdb is None:
        sys.exit("Install PostgreSQL.")
    # PostgreSQL refuses to run as root.
    if user := "postgres" if os.geteuid() == 0 else None:
        shutil.chown(folder, user)
    options = ["--auth=trust", "--username=postgres", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync"]
    subprocess.run([initdb, "-D", folder, *options], user=user, cwd="/", check=True, stdout=subprocess.DEVNULL)
    port = free_port()
    url = f"postgresql://postgres@{HOST}:{port}/postgres"

    def is_ready(process_id: int) -> bool:
        psycopg.connect(url).close()
        return True

    command = [str(Path(initdb).with_name("postgres")), "-D", str(folder), "-h", HOST, "-p", str(port), "-k", ""]
    return Service(command, logs / "postgresql.log", is_ready, user=user), url


def new_redis(logs: Path) -> tuple[Service, str]:
    """It keeps nothing on disk, so its contents die with it."""
    if not shutil.which("redis-server"):
        sys.exit("Install Redis.")
    port = free_port()
    url = f"redis://{HOST}:{port}"
    command = ["redis-server", "--bind", HOST, "--port", str(port), "--save", "", "--dir", str(logs)]
    return Service(command, logs / "redis.log", lambda process_id: redis.from_url(url).ping()), url
