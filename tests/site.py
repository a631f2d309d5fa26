"""A real site for tests: the `lithoface` command in processes of its own, on a database of its own."""

import contextlib
import functools
import os
import re
import shutil
import signal
import subprocess
import sys
import time
import uuid
from urllib.parse import urlsplit

import psycopg
from django.conf import settings

COMMAND = [sys.executable, "-P", "-m", "lithoface"]


def wait_for(condition, seconds=180):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "Gave up waiting."
        time.sleep(0.2)
    return value


class Site:
    def __init__(self, folder, **environment):
        self.folder = folder
        self.environment = {**os.environ, "LITHOFACE_DATA": str(folder / "data"), **environment}
        self.process = None
        self.url = None

    @property
    def output(self):
        return (self.folder / "output.txt").read_text()

    def run(self, *arguments):
        command = [*COMMAND, *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, timeout=600)

    def start(self, command="serve", *arguments):
        """A site that starts again keeps its address."""
        port = str(urlsplit(self.url).port if self.url else 0)
        with (self.folder / "output.txt").open("w") as output:
            self.process = subprocess.Popen(
                [*COMMAND, command, "--port", port, *arguments], env=self.environment, stdout=output, stderr=output
            )
        wait_for(lambda: "Ctrl+C" in self.output or self.process.poll() is not None)
        assert self.process.poll() is None, self.output
        self.url = re.search(r"running at (\S+)", self.output)[1]
        return self

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.send_signal(signal.SIGINT if os.name == "posix" else signal.SIGTERM)
            self.process.wait(60)


@functools.cache
def _migrated_database():
    """Migrating takes seconds, and dozens of tests start a site."""
    site = Site(settings.DATA_FOLDER / "migrated")
    migration = site.run("migrate")
    assert migration.returncode == 0, migration.stderr
    return site.folder / "data/lithoface.sqlite3"


@contextlib.contextmanager
def site_in(folder):
    """On PostgreSQL and Redis where the tests were given them, else on the embedded default."""
    with contextlib.ExitStack() as stack:
        site = Site(folder)
        if settings.SITES_REDIS_URL:
            site.environment["REDIS_URL"] = settings.SITES_REDIS_URL
        if server := os.environ.get("DATABASE_URL"):
            name = f"site_{uuid.uuid4().hex}"
            connection = stack.enter_context(psycopg.connect(server, autocommit=True))
            connection.execute(f"CREATE DATABASE {name}")
            stack.callback(connection.execute, f"DROP DATABASE {name} WITH (FORCE)")
            site.environment["DATABASE_URL"] = urlsplit(server)._replace(path=f"/{name}").geturl()
            migration = site.run("migrate")
            assert migration.returncode == 0, migration.stderr
        else:
            (folder / "data").mkdir(mode=0o700, parents=True)
            shutil.copy(_migrated_database(), folder / "data")
        stack.callback(site.stop)
        yield site
